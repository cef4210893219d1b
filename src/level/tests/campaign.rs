use std::collections::HashSet;

use crate::level::{Campaign, Kind, Level};
use crate::pencil::{Pins, Plan};
use crate::puzzle::{Rule, unclear_walls};
use crate::{Table, Territory, Wall};

pub(super) fn levels(kind: Kind) -> Vec<(String, Level, Table)> {
    let solved = |entry: crate::level::Entry| {
        let level = entry.level.unwrap();
        let table = Table::new(level.realm.clone()).unwrap();
        (entry.id, level, table)
    };
    Campaign::built_in(kind)
        .entries
        .into_iter()
        .map(solved)
        .collect()
}

#[test]
fn it_has_six_chapters_of_distinct_complete_levels() {
    let entries = Campaign::built_in(Kind::Walls).entries;
    let distinct = |key: fn(&crate::level::Entry) -> String| {
        entries.iter().map(key).collect::<HashSet<_>>().len()
    };
    assert!(entries.len() >= 36);
    assert_eq!(
        (entries[0].id.as_str(), entries[0].chapter.as_str()),
        ("first-wall", "Balance")
    );
    assert_eq!(distinct(|entry| entry.chapter.clone()), 6);
    assert_eq!(distinct(|entry| entry.id.clone()), entries.len());
    assert_eq!(
        distinct(|entry| format!("{:?}", entry.level.as_ref().unwrap().realm)),
        entries.len()
    );
    for (id, level, _) in levels(Kind::Walls) {
        assert!(
            !level
                .story
                .intro
                .unwrap()
                .contains(|c: char| c.is_ascii_digit()),
            "the intro of {id} may spoil it"
        );
        assert!(
            level.story.lesson.is_some() && level.notes.is_empty(),
            "{id}"
        );
    }
}

#[test]
fn the_halver_is_no_recipe_and_nor_is_its_opposite() {
    let levels = levels(Kind::Walls);
    let reached = levels
        .iter()
        .filter(|(_, _, table)| Rule::Halver.gold(table) == table.par())
        .count();
    assert!(
        reached >= 4 && 3 * reached <= levels.len(),
        "it reaches par on {reached} of {}",
        levels.len()
    );
    let (_, _, last) = levels.last().unwrap();
    assert!(
        Rule::GRADERS
            .iter()
            .all(|rule| rule.gold(last) < last.par())
    );
}

#[test]
fn pinning_is_introduced_where_the_figures_without_pins_first_mislead() {
    let misleads = |table: &Table, held: Territory| {
        let figure = |&wall: &Wall| {
            let left = *Plan::new(table.realm(), held, wall, &Pins::default())
                .left()
                .1;
            (left.figure(), left.is_unfinished)
        };
        let top = held.walls().map(|wall| figure(&wall)).max();
        held.walls()
            .any(|wall| Some(figure(&wall)) == top && table.cost(held, wall) > 0)
    };
    let levels = levels(Kind::Walls);
    let needs_pins = levels.iter().position(|(_, _, table)| {
        table
            .best_line()
            .iter()
            .any(|year| misleads(table, year.before()))
    });
    let tells = |(_, level, _): &(String, Level, Table)| {
        level.story.intro.as_ref().unwrap().contains(" pin ")
    };
    assert_eq!(levels.iter().position(tells), Some(needs_pins.unwrap()));
}

#[test]
fn past_the_smallest_realms_no_level_turns_on_one_coin() {
    for (id, _, table) in levels(Kind::Walls)
        .iter()
        .filter(|(_, level, _)| level.realm.cities() > 5)
    {
        for held in table
            .best_line()
            .iter()
            .map(|year| year.before())
            .filter(|held| held.cities() >= 4)
        {
            assert!(held.walls().all(|wall| table.cost(held, wall) != 1), "{id}");
        }
        assert!(
            table.realm().cities() == 6 || unclear_walls(table) == 0,
            "{id}"
        );
    }
}
