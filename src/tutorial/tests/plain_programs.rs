//! The cubic and the memoised listing, typed in. Each line stands over the Rust that says the same.

#![allow(non_snake_case, clippy::needless_range_loop)]

use proptest::prelude::*;

use crate::oracle::{self, seeded};
use crate::tutorial::Listing;

/// Reading a cell that no line has written is a panic.
type Cells = Vec<Vec<Option<u64>>>;

fn cubic(p: &[u64], n: usize, OPT: &mut Cells) -> u64 {
    //> W(a,b) = P[b]-P[a-1]+OPT[a][b]
    let W = |P: &[u64], OPT: &Cells, a: usize, b: usize| P[b] - P[a - 1] + OPT[a][b].unwrap();
    //> P[0] = 0
    let mut P = vec![0];
    //> for i = 1 to n:
    for i in 1..=n {
        //>   P[i] = P[i-1]+p[i]; OPT[i][i] = 0
        P.push(P[i - 1] + p[i]);
        OPT[i][i] = Some(0);
    }
    //> for size = 2 to n:
    for size in 2..=n {
        //>   for i = 1 to n-size+1:
        for i in 1..=n - size + 1 {
            //>     j = i+size-1
            let j = i + size - 1;
            //>     OPT[i][j] = 0
            OPT[i][j] = Some(0);
            //>     for k = i to j-1:
            for k in i..j {
                //>       OPT[i][j] = max(OPT[i][j], min(W(i,k), W(k+1,j)))
                OPT[i][j] = OPT[i][j].max(Some(W(&P, OPT, i, k).min(W(&P, OPT, k + 1, j))));
            }
        }
    }
    //> return OPT[1][n]
    OPT[1][n].unwrap()
}

fn memoised(p: &[u64], n: usize, OPT: &mut Cells) -> u64 {
    //> W(a,b) = P[b]-P[a-1]+solve(a,b)
    fn W(P: &[u64], OPT: &mut Cells, a: usize, b: usize) -> u64 {
        P[b] - P[a - 1] + solve(P, OPT, a, b)
    }
    //> solve(i,j):
    fn solve(P: &[u64], OPT: &mut Cells, i: usize, j: usize) -> u64 {
        //>   if OPT[i][j] is empty:
        if OPT[i][j].is_none() {
            //>     OPT[i][j] = 0
            OPT[i][j] = Some(0);
            //>     for k = i to j-1:
            for k in i..j {
                //>       OPT[i][j] = max(OPT[i][j], min(W(i,k), W(k+1,j)))
                OPT[i][j] = OPT[i][j].max(Some(W(P, OPT, i, k).min(W(P, OPT, k + 1, j))));
            }
        }
        //>   return OPT[i][j]
        OPT[i][j].unwrap()
    }
    //> P[0] = 0
    let mut P = vec![0];
    //> for i = 1 to n:
    for i in 1..=n {
        //>   P[i] = P[i-1]+p[i]
        P.push(P[i - 1] + p[i]);
    }
    //> return solve(1,n)
    solve(&P, OPT, 1, n)
}

#[test]
fn they_have_the_lines_of_the_tutorial() {
    let lines = include_str!("plain_programs.rs").lines();
    let typed = lines.filter_map(|line| line.trim_start().strip_prefix("//> "));
    let shown = [Listing::Cubic, Listing::Memoised]
        .map(Listing::text)
        .concat();
    assert_eq!(Vec::from_iter(typed), Vec::from_iter(shown.lines()));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn both_fill_the_table_of_the_oracle(taxes in oracle::taxes(20)) {
        let p = Vec::from_iter([0].into_iter().chain(taxes.iter().map(|&tax| tax.into())));
        let n = taxes.len();
        let right = oracle::cubic(&taxes);
        for program in [cubic, memoised] {
            let mut OPT = vec![vec![None; n + 1]; n + 1];
            prop_assert_eq!(program(&p, n, &mut OPT), right[0][n - 1]);
            for (i, j) in (0..n).flat_map(|i| (i..n).map(move |j| (i, j))) {
                prop_assert_eq!(OPT[i + 1][j + 1], Some(right[i][j]));
            }
        }
    }
}
