use proptest::prelude::*;

use super::search::Thresholds;
use super::{Effort, Search, Solver, Table};
use crate::engine::best_line;
use crate::{Error, Realm, Territory, max_coin_value, oracle};

fn table(taxes: &[u32]) -> Table {
    Table::new(Realm::new(taxes).unwrap()).unwrap()
}

fn territories(cities: usize) -> impl Iterator<Item = Territory> {
    (1..=cities)
        .flat_map(move |first| (first..=cities).map(move |last| Territory::span(first, last)))
}

#[test]
fn known_realms_have_their_par() {
    let known: [(&[u32], u64); 12] = [
        (&[8, 6, 2, 4, 2], 10),
        (&[7], 0),
        (&[1, 1, 1], 1),
        (&[2, 2, 5], 5),
        (&[3, 2, 6], 6),
        (&[4, 4, 2, 9], 12),
        (&[9, 8, 2, 4, 6, 3, 5, 1, 7], 32),
        (&[5, 4, 2, 9, 12, 12, 1, 2, 2, 2, 3, 52], 77),
        (&[5, 1, 3, 1, 1, 9], 14),
        (&[5, 1, 86, 3, 54, 34, 11, 42], 129),
        (&[30, 17, 9, 7, 4, 4, 18, 3, 7, 43], 107),
        (&[49, 3, 1, 2, 4, 12, 1, 5, 6, 3, 42, 17, 97, 2], 141),
    ];
    for (taxes, par) in known {
        assert_eq!(
            (max_coin_value(taxes), table(taxes).par()),
            (Ok(par), par),
            "{taxes:?}"
        );
    }
}

#[test]
fn bad_realms_are_refused() {
    assert_eq!(max_coin_value(&[]), Err(Error::NoCities));
    assert_eq!(
        max_coin_value(&[3, 0]),
        Err(Error::TaxOutOfRange { city: 2, tax: 0 })
    );
    assert_eq!(
        max_coin_value(&[30_001]),
        Err(Error::TaxOutOfRange {
            city: 1,
            tax: 30_001
        })
    );
    assert_eq!(
        max_coin_value(&vec![1; 1_000_001]),
        Err(Error::TooManyCities)
    );
    let too_large = Table::new(Realm::new(vec![1; 5_001]).unwrap());
    assert_eq!(
        too_large.unwrap_err(),
        Error::TooLargeForTable { cities: 5_001 }
    );
    assert_eq!(table(&[1, 2]).opt(Territory::span(1, 3)), None);
    assert_eq!((Territory::new(0, 1), Territory::new(3, 2)), (None, None));
}

#[test]
fn the_largest_table_does_not_overflow() {
    let taxes: Vec<u32> = (0..5_000).map(|city| 30_000 - city % 2).collect();
    assert_eq!(Ok(table(&taxes).par()), max_coin_value(&taxes));
}

#[test]
fn a_million_cities_fit_a_small_stack() {
    let solve = || {
        let doubling: Vec<u32> = (0..1_000_000).map(|city| 1 << (city % 15)).collect();
        let mirrored: Vec<u32> = doubling.iter().rev().copied().collect();
        assert_eq!(max_coin_value(&doubling), max_coin_value(&mirrored));
        assert_eq!(max_coin_value(&vec![30_000; 1_000_000]), Ok(29_999_790_000));
        let mut giant_in_the_middle = vec![1; 1_000_000];
        giant_in_the_middle[500_000] = 30_000;
        assert_eq!(
            max_coin_value(&giant_in_the_middle),
            Ok(1_000_000 - u64::from(500_000_u32.count_ones()))
        );
    };
    std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(solve)
        .unwrap()
        .join()
        .unwrap();
}

#[test]
fn effort_counts_the_walls_each_method_examines() {
    // Cells 1-2 and 2-3 cross at their only wall; cell 1-3 crosses at its second.
    assert_eq!(
        Effort::of(&table(&[1, 1, 1])),
        Effort {
            every_wall: 4,
            binary_search: 4,
            pointer: 4
        }
    );
    assert_eq!(
        (Effort::cells(2_500), Effort::every_wall(2_500)),
        (3_126_250, 2_604_166_250)
    );
    let effort = Effort::of(&table(&[5; 200]));
    assert!(
        effort.pointer < 2 * Effort::cells(200) && effort.binary_search > 5 * Effort::cells(200),
        "{effort:?}"
    );
}

proptest! {
    #![proptest_config(oracle::seeded(400))]

    #[test]
    fn every_cell_matches_the_cubic_oracle(taxes in oracle::taxes(40)) {
        let table = table(&taxes);
        let opt = oracle::cubic(&taxes);
        // One search for all cells, so that each starts from the bounds that the others left.
        let mut search = Search::new(table.realm());
        for held in territories(taxes.len()) {
            let expected = opt[held.first() - 1][held.last() - 1];
            prop_assert_eq!(table.opt(held), Some(expected));
            prop_assert_eq!(search.opt(held), expected);
        }
    }

    #[test]
    fn par_matches_the_game_tree(taxes in oracle::taxes(9)) {
        prop_assert_eq!(table(&taxes).par(), oracle::game_tree(&taxes));
    }

    #[test]
    fn the_three_facts_hold(taxes in oracle::taxes(40)) {
        let table = table(&taxes);
        for held in territories(taxes.len()) {
            prop_assert!(table.worth(held) < 2 * table.realm().tax(held));
            if !held.is_lone() {
                let first = held.first();
                let last = held.last();
                prop_assert!(table.worth(held) > table.worth(Territory::span(first + 1, last)));
                prop_assert!(table.worth(held) > table.worth(Territory::span(first, last - 1)));
                prop_assert!(table.crossing(held) >= table.crossing(Territory::span(first, last - 1)));
            }
        }
    }

    #[test]
    fn the_search_plays_the_tables_best_line(taxes in oracle::taxes(700)) {
        let table = table(&taxes);
        prop_assert_eq!(max_coin_value(&taxes), Ok(table.par()));
        prop_assert_eq!(best_line(&mut Search::new(table.realm())), table.best_line());
    }

    #[test]
    fn a_search_that_forgets_still_ends_in_the_tables_best_line(
        (taxes, most_territories) in prop_oneof![
            (oracle::taxes(60), 0..3_usize),
            (oracle::taxes(700), 10..100_usize),
        ],
        openings_before_lending in prop_oneof![Just(u64::MAX), 0..20_u64],
    ) {
        let table = table(&taxes);
        let thresholds = Thresholds { most_territories, openings_before_lending, fewest_cities_to_lend: 1 };
        let mut search = Search::with(table.realm(), thresholds);
        prop_assert_eq!(search.par(), table.par());
        prop_assert_eq!(best_line(&mut search), table.best_line());
    }

    #[test]
    fn a_mirrored_realm_has_the_same_par(taxes in oracle::taxes(2_900)) {
        let mirrored: Vec<u32> = taxes.iter().rev().copied().collect();
        prop_assert_eq!(max_coin_value(&taxes).unwrap(), max_coin_value(&mirrored).unwrap());
    }
}
