use std::collections::HashSet;

use crate::level::{Campaign, Kind, Source};
use crate::puzzle::SwapPuzzle;
use crate::{Side, Table};

fn puzzles() -> Vec<SwapPuzzle> {
    let campaign = Campaign::built_in(Kind::Swaps);
    let puzzle = |entry: crate::level::Entry| SwapPuzzle::new(entry.level.unwrap().realm).unwrap();
    campaign.entries.into_iter().map(puzzle).collect()
}

#[test]
fn six_ideas_have_three_complete_levels_each_with_ids_of_their_own() {
    let campaign = Campaign::built_in(Kind::Swaps);
    assert_eq!(
        Vec::from_iter(campaign.chapters.iter().map(|chapter| chapter.len())),
        [3; 6]
    );
    let walls = Campaign::built_in(Kind::Walls).entries;
    let ids = HashSet::<_>::from_iter(walls.iter().chain(&campaign.entries).map(|entry| &entry.id));
    assert_eq!(ids.len(), walls.len() + campaign.entries.len());
    for entry in campaign.entries {
        let id = entry.id;
        let story = entry.level.unwrap().story;
        assert!(
            !entry.chapter.is_empty() && entry.idea.ends_with('.'),
            "{id}"
        );
        assert!(
            !story.intro.unwrap().contains(|c: char| c.is_ascii_digit()),
            "{id}"
        );
        assert!(story.lesson.unwrap().contains(" pay"), "{id}");
    }
}

#[test]
fn they_have_three_to_eight_cities_are_clear_from_five_and_a_third_are_traps() {
    let puzzles = puzzles();
    let sizes = HashSet::from_iter(puzzles.iter().map(|puzzle| puzzle.realm().cities()));
    assert_eq!(sizes, HashSet::<usize>::from_iter(3..=8));
    for puzzle in puzzles.iter().filter(|puzzle| puzzle.realm().cities() >= 5) {
        let taxes = puzzle.realm().taxes();
        let all = crate::oracle::swapped(taxes);
        let is_near = |par: &u64| 100 * par >= 95 * puzzle.target() || par + 3 > puzzle.target();
        let pars = all.iter().map(|taxes| crate::oracle::game_tree(taxes));
        assert_eq!(
            pars.chain([puzzle.par_before()]).filter(is_near).count(),
            1,
            "{taxes:?}"
        );
    }
    assert!(3 * puzzles.iter().filter(|puzzle| puzzle.is_trap()).count() >= puzzles.len());
}

#[test]
fn only_the_fourth_chapter_swaps_within_a_side_and_only_the_sixth_moves_the_wall() {
    for (index, puzzle) in puzzles().iter().enumerate().skip(1) {
        let chapter = index / 3 + 1;
        let whole = puzzle.realm().whole();
        let before = Table::new(puzzle.realm().clone())
            .unwrap()
            .best_year(whole)
            .unwrap();
        let after = puzzle.table_after(puzzle.answer()).unwrap();
        let wall = after.best_wall(whole).unwrap();
        let is_short = |side| before.side(side).worth() < puzzle.target();
        let taxes = puzzle.realm().taxes();
        assert_eq!(
            !puzzle.answer().span().has_wall(wall),
            chapter == 4,
            "{taxes:?}"
        );
        assert_eq!(
            is_short(Side::West) && is_short(Side::East),
            chapter == 6,
            "{taxes:?}"
        );
        assert!(chapter != 6 || wall != before.wall(), "{taxes:?}");
    }
}

#[test]
fn each_twist_is_named_by_one_lesson_whose_level_has_it() {
    use crate::narration::twists::name;
    use crate::puzzle::{Cause, Twist};

    let campaign = Campaign::built_in(Kind::Swaps);
    for twist in Twist::ALL {
        let words = format!("is called “{}”.", name(twist));
        let mut levels = campaign.levels().map(|entry| entry.1).zip(puzzles());
        let (_, puzzle) = levels
            .find(|pair| pair.0.story.lesson.as_ref().unwrap().contains(&words))
            .unwrap();
        for swap in puzzle.answers() {
            let won = Cause::new(puzzle.realm(), swap, None).unwrap();
            assert!(Twist::all_of(&won).contains(&twist), "{words}");
        }
    }
}

#[test]
fn a_level_of_the_other_kind_keeps_its_title_alone() {
    for (id, own, other) in [
        ("tithe-barn", Kind::Swaps, Kind::Walls),
        ("first-wall", Kind::Walls, Kind::Swaps),
    ] {
        let story = |kind| Source::BuiltIn(id.to_owned()).load_as(kind).unwrap().story;
        assert!(story(own).lesson.is_some());
        assert_eq!(story(other).title, story(own).title);
        assert_eq!((story(other).intro, story(other).lesson), (None, None));
    }
}
