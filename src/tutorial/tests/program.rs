//! The pseudocode, its run and the trace's pointer, against the oracle.

use proptest::prelude::*;
use regex_lite::Regex;

use crate::oracle::{self, seeded};
use crate::tutorial::{Advance, Listing, Order, Statement, run};
use crate::{Realm, Table, Territory};

/// Each line of the pseudocode stands after `//>`, over the Rust that says the same.
#[allow(non_snake_case)]
fn transcription(p: &[u64], n: usize) -> (u64, Vec<Vec<u64>>) {
    // Reading an entry that no line has written is a panic.
    let mut P: Vec<Option<u64>> = vec![None; n + 1];
    let mut OPT: Vec<Vec<Option<u64>>> = vec![vec![None; n + 1]; n + 1];
    let mut c = vec![usize::MAX; n + 1];
    //> W(a,b) = 0 if a > b else P[b]-P[a-1]+OPT[a][b]
    macro_rules! W {
        ($a:expr, $b:expr) => {
            if $a > $b {
                0
            } else {
                P[$b].unwrap() - P[$a - 1].unwrap() + OPT[$a][$b].unwrap()
            }
        };
    }
    //> P[0] = 0
    P[0] = Some(0);
    //> for i = 1 to n:
    for i in 1..=n {
        //>   P[i] = P[i-1]+p[i]; OPT[i][i] = 0; c[i] = i
        P[i] = Some(P[i - 1].unwrap() + p[i]);
        OPT[i][i] = Some(0);
        c[i] = i;
    }
    //> for size = 2 to n:
    for size in 2..=n {
        //>   for i = 1 to n-size+1:
        for i in 1..=n - size + 1 {
            //>     j = i+size-1
            let j = i + size - 1;
            //>     while c[i] < j and W(i,c[i]) < W(c[i]+1,j):
            while c[i] < j && W!(i, c[i]) < W!(c[i] + 1, j) {
                //>       c[i] = c[i]+1
                c[i] += 1;
            }
            //>     OPT[i][j] = max(W(i,c[i]-1), W(c[i]+1,j))
            OPT[i][j] = Some(u64::max(W!(i, c[i] - 1), W!(c[i] + 1, j)));
        }
    }
    //> return OPT[1][n]
    let par = OPT[1][n].unwrap();
    let row = |row: &Vec<Option<u64>>| row[1..].iter().map(|cell| cell.unwrap_or(0)).collect();
    (par, OPT[1..].iter().map(row).collect())
}

#[test]
fn the_transcription_and_the_report_have_the_lines_of_the_tutorial() {
    let lines = include_str!("program.rs").lines();
    let transcribed: Vec<&str> = lines
        .filter_map(|line| line.trim_start().strip_prefix("//> "))
        .collect();
    assert_eq!(
        transcribed,
        Listing::Quadratic.text().lines().collect::<Vec<_>>()
    );
    let block: String = Listing::Quadratic
        .text()
        .lines()
        .map(|line| format!("    {line}\n"))
        .collect();
    assert!(include_str!("../../../REPORT.md").contains(&format!("\n\n{block}\n")));
}

#[test]
fn a_run_goes_through_the_lines_that_it_names() {
    let lines: Vec<&str> = Listing::Quadratic.text().lines().map(str::trim).collect();
    let moments = run(&Realm::new([3, 7]).unwrap());
    let ran: Vec<_> = moments
        .iter()
        .map(|moment| (&lines[moment.statement as usize][..4], moment.note.as_str()))
        .collect();
    assert_eq!(
        ran[6..],
        [
            ("for ", "size = 2"),
            ("for ", "size = 2, i = 1"),
            ("j = ", "size = 2, i = 1, j = 2"),
            ("whil", "W(1,1) = 3 < W(2,2) = 7: step"),
            ("c[i]", "c[1] = 2"),
            ("whil", "c[1] = j, with no crossing: stop"),
            ("OPT[", "max(W(1,1), W(3,2)) = max(3, 0) = 3"),
            ("retu", "par is OPT[1][2] = 3"),
        ]
    );
}

#[test]
fn only_the_order_by_size_reads_no_empty_cell() {
    let reads = Order::ALL.map(|order| {
        order
            .empty_read(Territory::span(1, 4))
            .map(|read| (read.cell, read.empty))
    });
    let fault = Some((Territory::span(1, 3), Territory::span(2, 3)));
    assert_eq!(reads, [fault, None, fault]);
    assert!(
        Listing::Quadratic
            .text()
            .contains(&Order::Sizes.loops().join("\n"))
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_pseudocode_typed_in_fills_the_table_of_the_oracle(taxes in oracle::taxes(30)) {
        let p: Vec<u64> = [0].into_iter().chain(taxes.iter().map(|&tax| tax.into())).collect();
        let right = oracle::cubic(&taxes);
        prop_assert_eq!(transcription(&p, taxes.len()), (right[0][taxes.len() - 1], right));
    }

    #[test]
    fn the_run_and_the_trace_agree_with_the_oracle_in_every_cell(taxes in oracle::taxes(9)) {
        let realm = Realm::new(taxes.as_slice()).unwrap();
        let right = oracle::cubic(&taxes);
        let table = Table::new(realm.clone()).unwrap();
        let yields = Regex::new(r"yields its \w+, ([\d,]+)").unwrap();
        let mut stood = 0;
        for moment in run(&realm) {
            let Some(cell) = moment.cell.filter(|cell| !cell.is_lone()) else { continue };
            let pointer = moment.pointers[cell.first() - 1];
            let opt = right[cell.first() - 1][cell.last() - 1];
            if moment.statement == Statement::Last {
                stood = pointer;
            } else if moment.statement == Statement::Fill {
                let advance = Advance::of(&table, cell);
                prop_assert_eq!((advance.stood.number(), advance.stopped.number()), (stood, pointer));
                let told = advance.describe(&table);
                let ending = format!(" = {opt}");
                let tried = yields.captures_iter(&told).map(|found| found[1].replace(',', "").parse().unwrap());
                prop_assert_eq!(tried.max(), Some(opt));
                prop_assert!(moment.note.ends_with(&ending));
            }
        }
    }
}
