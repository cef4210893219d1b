use std::collections::HashSet;

use regex::Regex;

use crate::level::{Campaign, Level};
use crate::pencil::{Pins, Plan};
use crate::puzzle::{Rule, unclear_walls};
use crate::{Table, Territory, Wall};

fn levels() -> Vec<(String, Level, Table)> {
    let solved = |entry: crate::level::Entry| {
        let level = entry.level.unwrap();
        let table = Table::new(level.realm.clone()).unwrap();
        (entry.id, level, table)
    };
    Campaign::built_in()
        .entries
        .into_iter()
        .map(solved)
        .collect()
}

#[test]
fn it_has_six_chapters_of_distinct_complete_levels() {
    let entries = Campaign::built_in().entries;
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
    for (id, level, _) in levels() {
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
    let levels = levels();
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
    let levels = levels();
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
    for (id, _, table) in levels()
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

/// Lessons state numbers only in the phrases below.
/// "year 2" makes what follows speak of that year of the best line.
#[test]
fn every_number_in_a_lesson_is_true() {
    let phrase = Regex::new(
        r"(?ix) year\ (?<year>\d+) | par\ is\ (?<par>\d+) | (?<wall>\d+)\|\d+ (\ yields\ (?<yields>\d+))?
        | cit(y|ies)\ (?<first>\d+) (-(?<last>\d+))?
          (\ pays?\ (?<now>\d+) (\ now\ and\ (?<later>\d+)\ later)? | \ are\ worth\ (?<worth>\d+))?",
    )
    .unwrap();
    for (id, level, table) in levels() {
        let lesson = level.story.lesson.unwrap();
        assert!(
            !phrase
                .replace_all(&lesson, "")
                .contains(|c: char| c.is_ascii_digit()),
            "unchecked number in {id}"
        );
        let mut held = table.realm().whole();
        for found in phrase.captures_iter(&lesson) {
            let number = |name: &str| {
                found
                    .name(name)
                    .map(|digits| digits.as_str().parse::<usize>().unwrap())
            };
            let check = |name: &str, truth: u64| {
                assert!(
                    number(name).is_none_or(|said| said as u64 == truth),
                    "{id}: `{}` should say {truth}",
                    &found[0]
                );
            };
            check("par", table.par());
            if let Some(year) = number("year") {
                held = table.best_line()[year - 1].before();
            }
            if let Some(wall) = number("wall") {
                check("yields", table.year(held, Wall::after(wall)).yields());
            }
            if let Some(first) = number("first") {
                let cities = Territory::span(first, number("last").unwrap_or(first));
                check("now", table.realm().tax(cities));
                check("later", table.opt_of(cities));
                check("worth", table.worth(cities));
            }
        }
    }
}
