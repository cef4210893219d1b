mod arguments;
mod causes;
mod claims;
mod fingerprints;
mod new_swaps;
mod positions;
mod swaps;
mod twists;

use std::collections::HashSet;

use jiff::civil::date;

use super::difficulty::is_trap;
use super::{Difficulty, Rule, Shape, daily, generate, random_realm, unclear_walls};
use crate::{Realm, Table};

fn table(taxes: &[u32]) -> Table {
    Table::new(Realm::new(taxes).unwrap()).unwrap()
}

fn traps(table: &Table) -> Vec<bool> {
    table
        .best_line()
        .iter()
        .map(|year| is_trap(table, year.before()))
        .collect()
}

#[test]
fn rules_of_thumb_earn_their_known_gold() {
    let known: [(&[u32], [u64; 3], usize); 4] = [
        (&[5, 1, 3, 1, 1, 9], [11, 14, 14], 1),
        (&[5, 1, 86, 3, 54, 34, 11, 42], [102, 129, 129], 1),
        (&[30, 17, 9, 7, 4, 4, 18, 3, 7, 43], [101, 96, 107], 2),
        (
            &[49, 3, 1, 2, 4, 12, 1, 5, 6, 3, 42, 17, 97, 2],
            [133, 133, 133],
            2,
        ),
    ];
    for (taxes, gold, trap_count) in known {
        let table = table(taxes);
        assert_eq!(Rule::GRADERS.map(|rule| rule.gold(&table)), gold);
        assert_eq!(
            (
                traps(&table).iter().filter(|&&trap| trap).count(),
                unclear_walls(&table)
            ),
            (trap_count, 0)
        );
    }
    assert_eq!(unclear_walls(&table(&[3, 3, 1, 1, 6])), 1);
}

#[test]
fn puzzles_meet_their_difficulty_and_vary() {
    for difficulty in Difficulty::ALL {
        let tables: Vec<Table> = (0..40)
            .map(|seed| Table::new(generate(difficulty, seed)).unwrap())
            .collect();
        for table in &tables {
            let taxes = table.realm().taxes();
            let trap_count = traps(table).iter().filter(|&&trap| trap).count();
            let [halver, discounter, planner] =
                Rule::GRADERS.map(|rule| rule.gold(table) < table.par());
            let meets = match difficulty {
                Difficulty::Easy => (5..=7).contains(&taxes.len()) && trap_count <= 1,
                Difficulty::Medium => (7..=10).contains(&taxes.len()) && trap_count >= 1 && halver,
                Difficulty::Hard => {
                    (10..=13).contains(&taxes.len())
                        && trap_count >= 2
                        && halver
                        && (discounter || planner)
                }
                Difficulty::Expert => {
                    (13..=16).contains(&taxes.len())
                        && trap_count >= 2
                        && halver
                        && discounter
                        && planner
                }
            };
            assert!(
                meets && unclear_walls(table) == 0 && taxes.iter().all(|&tax| tax <= 99),
                "{difficulty}: {taxes:?}"
            );
        }
        let opening_traps = tables.iter().filter(|table| traps(table)[0]).count();
        assert!(
            (12..=28).contains(&opening_traps),
            "{difficulty}: {opening_traps} of 40"
        );
        let first_walls: HashSet<_> = tables
            .iter()
            .map(|table| table.best_line()[0].wall())
            .collect();
        assert!(first_walls.len() >= 5, "{difficulty}: {first_walls:?}");
    }
}

#[test]
fn a_seed_or_a_date_always_gives_the_same_realm() {
    assert_eq!(generate(Difficulty::Easy, 1).taxes(), [61, 14, 2, 14, 89]);
    assert_eq!(
        generate(Difficulty::Expert, 1).taxes(),
        [21, 7, 12, 8, 70, 7, 17, 1, 44, 1, 62, 2, 20]
    );
    assert_eq!(
        daily(date(2026, 12, 25)).taxes(),
        [21, 2, 28, 20, 7, 11, 1, 1, 4, 68, 35, 5, 61]
    );
    assert_eq!(
        random_realm(4, Shape::Uniform, 1).unwrap().taxes(),
        [12075, 2412, 17897, 6580]
    );
    assert_eq!(
        random_realm(4, Shape::Skewed, 1).unwrap().taxes(),
        [69, 10, 73, 1518]
    );
}

#[test]
fn the_week_climbs_from_easy_to_expert() {
    let week =
        [21, 22, 23, 24, 25, 26, 27].map(|day| Difficulty::on(date(2026, 12, day)).to_string());
    assert_eq!(
        week,
        ["easy", "easy", "medium", "medium", "hard", "hard", "expert"]
    );
}

#[test]
fn skewed_taxes_are_mostly_small_and_uniform_ones_are_not() {
    let share_below = |shape: Shape, tax: u32| {
        random_realm(10_000, shape, 7)
            .unwrap()
            .taxes()
            .iter()
            .filter(|&&drawn| drawn < tax)
            .count()
    };
    assert!((4_800..5_200).contains(&share_below(Shape::Uniform, 15_000)));
    assert!((4_800..5_200).contains(&share_below(Shape::Skewed, 130)));
}
