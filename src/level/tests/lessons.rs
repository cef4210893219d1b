//! Lessons state numbers only in the phrases that levels/README.md lists.

use regex_lite::{Captures, Regex};

use super::campaign::levels;
use crate::level::Kind;
use crate::{Territory, Wall, oracle};

const OF_WALLS: &str = r"(?ix) year\ (?<year>\d+) | par\ is\ (?<par>\d+)
    | (?<wall>\d+)\|\d+ (\ yields\ (?<yields>\d+))?
    | cit(y|ies)\ (?<first>\d+) (-(?<last>\d+))?
      ( \ pays?\ (?<now>\d+) (\ now\ and\ (?<later>\d+)\ later)?
      | \ (is|are)\ worth\ (?<worth>\d+) )?";
const OF_SWAPS: &str = r"(?i)the (?<tax>\d+)( (?<verb>pays|paid) (?<times>once|twice|\w+ times))?";
const TIMES: [&str; 4] = ["once", "twice", "three times", "four times"];

fn number(found: &Captures<'_>, name: &str) -> Option<usize> {
    Some(found.name(name)?.as_str().parse().unwrap())
}

/// What follows "year 2" speaks of that year of the best line.
#[test]
fn every_number_in_the_lesson_of_a_wall_level_is_true() {
    let phrase = Regex::new(OF_WALLS).unwrap();
    for (id, level, table) in levels(Kind::Walls) {
        let lesson = level.story.lesson.unwrap();
        let rest = phrase.replace_all(&lesson, "");
        assert!(!rest.contains(char::is_numeric), "unchecked number in {id}");
        let mut held = table.realm().whole();
        for found in phrase.captures_iter(&lesson) {
            let number = |name: &str| number(&found, name);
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
                let tax = table.realm().tax(cities);
                let worth = table.worth(cities);
                check("now", tax);
                check("later", worth - tax);
                check("worth", worth);
            }
        }
    }
}

/// A lesson follows whichever swap the player won with, so it must be true of them all.
#[test]
fn every_number_in_the_lesson_of_a_swap_level_is_true_of_every_winning_swap() {
    let phrase = Regex::new(OF_SWAPS).unwrap();
    let unchecked = Regex::new(r"\d|once|twice|times").unwrap();
    let worth = |side: &[u32]| oracle::sum(side) + oracle::game_tree(side);
    for (id, level, _) in levels(Kind::Swaps) {
        let lesson = level.story.lesson.unwrap();
        let before = level.realm.taxes();
        assert!(
            !unchecked.is_match(&phrase.replace_all(&lesson, "")),
            "{id}"
        );
        let all = oracle::swapped(before);
        let target = all
            .iter()
            .map(|taxes| oracle::game_tree(taxes))
            .max()
            .unwrap();
        for after in &all {
            let wins = |&k: &usize| worth(&after[..k]).min(worth(&after[k..])) == target;
            let Some(wall) = (1..after.len()).find(wins) else {
                continue;
            };
            for found in phrase.captures_iter(&lesson) {
                let is_past = found
                    .name("verb")
                    .is_some_and(|verb| verb.as_str() == "paid");
                let taxes = if is_past { before } else { after };
                let times = [oracle::times(&taxes[..wall]), oracle::times(&taxes[wall..])].concat();
                let named = taxes.iter().zip(times);
                let named = named.filter(|city| Some(*city.0 as usize) == number(&found, "tax"));
                let truths = Vec::from_iter(named.map(|(_, times)| TIMES[times - 1]));
                assert!(
                    truths.len() == 1
                        && found
                            .name("times")
                            .is_none_or(|times| times.as_str() == truths[0]),
                    "{id}: `{}`, but {truths:?} in {taxes:?}",
                    &found[0]
                );
            }
        }
    }
}
