use proptest::prelude::*;

use crate::Realm;
use crate::oracle::{self, seeded};
use crate::puzzle::{Swap, SwapError, SwapPuzzle};

pub(super) fn puzzle(taxes: &[u32]) -> Result<SwapPuzzle, SwapError> {
    SwapPuzzle::new(Realm::new(taxes).unwrap())
}

pub(super) fn par(taxes: &[u32]) -> u64 {
    oracle::cubic(taxes)[0][taxes.len() - 1]
}

pub(super) fn worth(taxes: &[u32]) -> u64 {
    oracle::sum(taxes) + par(taxes)
}

pub(super) fn sides(taxes: &[u32], wall: usize) -> [u64; 2] {
    [worth(&taxes[..wall]), worth(&taxes[wall..])]
}

/// Those that a swap makes, which the given one is not.
pub(super) fn arrangements(taxes: &[u32]) -> Vec<Vec<u32>> {
    Vec::from_iter(
        oracle::swapped(taxes)
            .into_iter()
            .filter(|order| order != taxes),
    )
}

#[test]
fn known_realms_have_their_known_answers() {
    for (taxes, [west, east], target) in [
        (&[4, 14, 11, 1, 18][..], [1, 3], 29),
        (&[6, 1, 1, 13, 17, 4], [1, 6], 28),
        (&[1, 13, 17, 8, 11, 5, 1, 2], [5, 6], 45),
    ] {
        let puzzle = puzzle(taxes).unwrap();
        assert_eq!(
            (puzzle.answer(), puzzle.target()),
            (Swap::of(east, west), target)
        );
    }
}

#[test]
fn a_realm_is_refused_if_it_is_too_large_or_cannot_gain() {
    let rising = Vec::from_iter(1..=25);
    assert_eq!(puzzle(&rising).err(), Some(SwapError::TooLarge(25)));
    assert!(puzzle(&rising[..24]).is_ok());
    for (taxes, par) in [(&[7][..], 0), (&[3, 9], 3), (&[5, 5, 5, 5], 15)] {
        assert_eq!(puzzle(taxes).err(), Some(SwapError::NoGain(par)));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_target_is_the_oracles_highest_par(
        taxes in prop_oneof![4 => oracle::taxes(9), 1 => oracle::taxes(24)]
    ) {
        let highest = oracle::swapped(&taxes).iter().map(|other| par(other)).max();
        match puzzle(&taxes) {
            Ok(puzzle) => {
                prop_assert_eq!(Some(puzzle.target()), highest);
                prop_assert!(puzzle.target() > par(&taxes));
                let answer = puzzle.answer().applied_to(puzzle.realm());
                prop_assert_eq!(par(answer.taxes()), puzzle.target());
            }
            Err(error) => {
                prop_assert_eq!(error, SwapError::NoGain(par(&taxes)));
                prop_assert!(highest <= Some(par(&taxes)));
            }
        }
    }
}
