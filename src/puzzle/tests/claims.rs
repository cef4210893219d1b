//! The hints of a swap puzzle, and what is said of a trial or a miss, against the oracle.

use proptest::prelude::*;

use super::swaps::{par, sides};
use super::twists::Won;
use crate::level::Level;
use crate::narration::{argument, swaps};
use crate::oracle::{seeded, sum};
use crate::pencil::{Pins, Plan};
use crate::puzzle::{Argument, Cause, Difficulty, Swap, SwapPuzzle, Twist, swap_puzzle};
use crate::referee::{Clue, Command, Opening, Playlist, Referee, Swaps};
use crate::{Realm, Wall};

fn hints(realm: &Realm) -> [Clue; 3] {
    let level = Level::titled("Any", realm.clone());
    let mut referee = Referee::<Swaps>::open(level, Playlist::Free, Opening::default()).unwrap();
    for _ in 0..3 {
        referee.obey(Command::Hint).unwrap();
    }
    referee.clues().try_into().unwrap()
}

/// Checks that the first hint is true of the board after the right swap, at its best wall.
fn check_first_hint(said: &str, won: &Won) {
    let claims = [
        ("moves nothing across its wall", Twist::Quiet),
        ("one side of the best wall is a single city", Twist::Alone),
        ("only a coin or two across its wall", Twist::Coin),
        ("the richest city can pay again", Twist::Giant),
        ("splits the tax most evenly is not the best", Twist::Uneven),
        ("two sides of its wall less even", Twist::Uphill),
    ];
    assert!(said.contains("he right swap"), "{said}");
    match claims.iter().find(|(words, _)| said.contains(words)) {
        Some((_, twist)) => assert!(won.twists().contains(twist), "{said} {:?}", won.before),
        None => {
            assert!(said.contains("helps the weaker side of its wall"), "{said}");
            let [before, after] = [&won.before, &won.after].map(|taxes| sides(taxes, won.wall));
            let weaker = usize::from(before[1] < before[0]);
            assert!(won.twists().is_empty() && after[weaker] > before[weaker]);
        }
    }
}

fn check_hints(puzzle: &SwapPuzzle) {
    let realm = puzzle.realm();
    let answer = puzzle.answer();
    let won = Won::new(realm.taxes(), answer.applied_to(realm).taxes());
    let wall = Wall::after(won.wall);
    let [idea, place, both] = hints(realm);
    check_first_hint(&swaps::clue(idea, realm), &won);
    let moves = |city: usize| {
        let tax = won.before[city - 1];
        format!(
            "Move the {tax}, which starts as city {city}. After the right swap, {wall} is the best wall."
        )
    };
    assert!(
        answer
            .cities()
            .map(moves)
            .contains(&swaps::clue(place, realm))
    );
    assert!(swaps::clue(both, realm).starts_with(&format!("Swap {answer} ")));

    let Some(proof) = Argument::new(puzzle) else {
        return;
    };
    let needs = |(side, worth): (&str, u64)| {
        let more = par(&won.after).checked_sub(worth)?;
        Some(format!(
            "At {wall} the {side} is worth {worth} before the swap, and needs {more} more."
        ))
    };
    let before = ["west", "east"]
        .into_iter()
        .zip(sides(&won.before, won.wall));
    let said = argument::step(place, &proof).unwrap();
    assert!(
        before.filter_map(needs).any(|truth| truth == said),
        "{said}"
    );
    let [west, east] = sides(&won.after, won.wall);
    assert_eq!(
        argument::step(both, &proof).unwrap(),
        format!("Then at {wall} the west is worth {west} and the east {east}.")
    );
}

/// Checks what is said of one swap at each wall, and the heading that it gets if it is a miss.
fn check_trial(puzzle: &SwapPuzzle, swap: Swap) {
    let target = puzzle.target();
    let realm = swap.applied_to(puzzle.realm());
    let taxes = realm.taxes();
    for wall in realm.whole().walls() {
        let plan = Plan::new(&realm, realm.whole(), wall, &Pins::default());
        let said = swaps::needs(&plan, target, usize::MAX);
        let needs = said.strip_prefix(&format!("At this wall, {wall}, the west "));
        let (west, east) = needs.unwrap().split_once(" and the east ").unwrap();
        let (west_taxes, east_taxes) = taxes.split_at(wall.number());
        let truths = sides(taxes, wall.number())
            .into_iter()
            .zip([west_taxes, east_taxes]);
        for (need, (worth, cities)) in [west, east].into_iter().zip(truths) {
            let truth = match Vec::from_iter(need.trim_end_matches('.').split(' '))[..] {
                ["has", "enough"] => worth >= target,
                ["is", short, "short"] => short.parse() == Ok(target - worth),
                ["must", "earn", later, "later"] => later.parse() == Ok(target - sum(cities)),
                _ => false,
            };
            assert!(truth, "{said} {taxes:?}");
        }
    }
    if let short @ 1.. = target - par(taxes) {
        let cause = Cause::new(puzzle.realm(), swap, None).unwrap();
        let wall = Wall::after(Won::new(puzzle.realm().taxes(), taxes).wall);
        assert_eq!(
            swaps::miss(&cause.after.year, target),
            format!("Wrong swap: {short} short at its best wall, {wall}")
        );
    }
}

fn check(puzzle: &SwapPuzzle) {
    check_hints(puzzle);
    for east in 2..=puzzle.realm().cities() {
        (1..east).for_each(|west| check_trial(puzzle, Swap::of(west, east)));
    }
}

#[test]
fn what_is_said_of_a_new_puzzle_is_true() {
    for difficulty in Difficulty::ALL {
        (0..42).for_each(|seed| check(&swap_puzzle(difficulty, seed)));
    }
}

#[test]
fn a_hint_that_is_false_of_the_given_board_speaks_of_the_board_after_the_swap() {
    let realm = Realm::new([5, 23, 1, 7, 11, 8, 9]).unwrap();
    let said = swaps::clue(hints(&realm)[0], &realm);
    assert!(
        said.starts_with("After the right swap, the wall that splits"),
        "{said}"
    );
    check(&SwapPuzzle::new(realm).unwrap());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn what_is_said_of_any_puzzle_is_true(taxes in prop::collection::vec(1..=20_u32, 3..9)) {
        if let Ok(puzzle) = super::swaps::puzzle(&taxes) {
            check(&puzzle);
        }
    }
}
