//! Lessons state numbers only in the phrases that docs/architecture.md lists.

use regex::Regex;

use super::campaign::levels;
use crate::level::Kind;
use crate::puzzle::{Swap, SwapPuzzle};
use crate::{Territory, Wall};

const PHRASE: &str = r"(?ix) year\ (?<year>\d+) | par\ is\ (?<par>\d+)
    | (?<wall>\d+)\|\d+ (\ yields\ (?<yields>\d+))?
    | (?<verb>exchange|swapping)\ cities\ (?<one>\d+)\ and\ (?<other>\d+)
    | cit(y|ies)\ (?<first>\d+) (-(?<last>\d+))?
      ( \ pays?\ (?<now>\d+) (\ now\ and\ (?<later>\d+)\ later | \ and\ owe\ (?<owed>\d+))?
      | \ (is|are)\ (worth\ (?<worth>\d+) | (?<short>\d+)\ short) )?";

/// What follows "year 2" speaks of that year of the best line, and what follows a swap speaks of
/// the realm that it makes.
#[test]
fn every_number_in_a_lesson_is_true() {
    let phrase = Regex::new(PHRASE).unwrap();
    for kind in [Kind::Walls, Kind::Swaps] {
        for (id, level, mut table) in levels(kind) {
            let lesson = level.story.lesson.unwrap();
            let rest = phrase.replace_all(&lesson, "");
            assert!(
                !rest.contains(|c: char| c.is_ascii_digit()),
                "unchecked number in {id}"
            );
            let puzzle = SwapPuzzle::new(level.realm)
                .ok()
                .filter(|_| kind == Kind::Swaps);
            let mut held = table.realm().whole();
            for found in phrase.captures_iter(&lesson) {
                let number =
                    |name: &str| Some(found.name(name)?.as_str().parse::<usize>().unwrap());
                let check = |name: &str, truth: u64| {
                    assert!(
                        number(name).is_none_or(|said| said as u64 == truth),
                        "{id}: `{}` should say {truth}",
                        &found[0]
                    );
                };
                if let (Some(one), Some(other)) = (number("one"), number("other")) {
                    let puzzle = puzzle.as_ref().unwrap();
                    table = puzzle.table_after(Swap::of(one, other)).unwrap();
                    let is_answer = found["verb"].eq_ignore_ascii_case("exchange");
                    assert_eq!(
                        table.par() == puzzle.target(),
                        is_answer,
                        "{id}: `{}`",
                        &found[0]
                    );
                }
                check("par", table.par());
                if let Some(year) = number("year") {
                    held = table.best_line()[year - 1].before();
                }
                if let Some(wall) = number("wall") {
                    check("yields", table.year(held, Wall::after(wall)).yields());
                }
                if let Some(first) = number("first") {
                    let cities = Territory::span(first, number("last").unwrap_or(first));
                    let (tax, worth) = (table.realm().tax(cities), table.worth(cities));
                    let target = puzzle.as_ref().map_or(0, SwapPuzzle::target);
                    check("now", tax);
                    check("later", worth - tax);
                    check("worth", worth);
                    check("owed", target.saturating_sub(tax));
                    check("short", target.saturating_sub(worth));
                }
            }
        }
    }
}
