use proptest::prelude::*;

use super::{obey, open, wall};
use crate::puzzle::Swap;
use crate::referee::{
    Blemish, Clue, Command, Medal, Mode, Move, Opening, Playlist, Referee, Refusal, Swaps,
};
use crate::{Realm, Wall, oracle};

fn fresh(taxes: &[u32]) -> Referee<Swaps> {
    open(taxes, Playlist::Free, Opening::default())
}

fn example() -> Referee<Swaps> {
    fresh(&[4, 14, 11, 1, 18])
}

fn swap(one: usize, other: usize) -> Command {
    Command::Play(Move::Swap(Swap::of(one, other)))
}

#[test]
fn only_a_first_commit_with_no_hint_earns_a_crown() {
    let medal = |commands: &[Command]| obey(&mut example(), commands).unwrap();
    assert_eq!(medal(&[swap(3, 1)]), (Medal::Crown, vec![]));
    assert_eq!(medal(&[swap(1, 4)]), (Medal::Finished, vec![]));
    assert_eq!(
        medal(&[Command::Hint, swap(1, 3)]),
        (Medal::Par, vec![Blemish::Hint])
    );
    assert_eq!(
        medal(&[swap(1, 4), Command::Undo, swap(1, 3)]),
        (Medal::Par, vec![Blemish::TakenBack])
    );
}

#[test]
fn hints_come_in_three_stages_and_outlast_a_miss() {
    let mut referee = example();
    let all = [
        Clue::Idea(None),
        Clue::WallAndCity(Wall::after(2), 3),
        Clue::Both(Swap::of(1, 3)),
    ];
    for given in [0, 1, 2, 3, 3] {
        assert_eq!(referee.clues(), &all[..given]);
        obey(&mut referee, &[Command::Hint, swap(1, 2), Command::Undo]);
    }
}

#[test]
fn a_refused_move_costs_nothing() {
    let mut referee = example();
    for refused in [
        swap(0, 1),
        swap(2, 6),
        swap(3, 3),
        swap(1, usize::MAX),
        wall(2),
    ] {
        assert!(referee.obey(refused).is_err());
        assert!(!referee.is_over());
    }
    assert_eq!(
        obey(&mut referee, &[swap(1, 3)]),
        Some((Medal::Crown, vec![]))
    );
    assert_eq!(referee.obey(swap(1, 2)).err(), Some(Refusal::NotAskedFor));
}

proptest! {
    #![proptest_config(oracle::seeded(100))]

    #[test]
    fn just_the_swaps_that_reach_the_oracles_highest_par_win(taxes in oracle::taxes(7)) {
        let realm = Realm::new(taxes.clone()).unwrap();
        let highest = oracle::swapped(&taxes).iter().map(|swapped| oracle::game_tree(swapped)).max();
        let can_gain = highest > Some(oracle::game_tree(&taxes));
        prop_assert_eq!(Swaps::set_up(realm, &[]).is_ok(), can_gain);
        let pairs = (1..=taxes.len()).flat_map(|east| (1..east).map(move |west| (west, east)));
        for ((west, east), after) in pairs.zip(oracle::swapped(&taxes)).filter(|_| can_gain) {
            let mut referee = fresh(&taxes);
            obey(&mut referee, &[swap(west, east)]);
            prop_assert_eq!(referee.is_won(), Some(oracle::game_tree(&after)) == highest);
        }
    }
}
