use proptest::prelude::*;

use super::{Game, Nudge, review};
use crate::{Error, Realm, Side, Table, Territory, Wall, oracle};

fn game(taxes: &[u32]) -> Game {
    Game::new(Table::new(Realm::new(taxes).unwrap()).unwrap())
}

fn attack(taxes: &[u32], wall: usize) -> Side {
    game(taxes).build(Wall::after(wall)).unwrap().attack()
}

#[test]
fn the_reference_game_pays_eight_then_two() {
    let line = game(&[8, 6, 2, 4, 2]).table().best_line();
    let told: Vec<_> = line
        .iter()
        .map(|year| (year.wall().number(), year.attack(), year.tax()))
        .collect();
    assert_eq!(told, [(2, Side::West, 8), (3, Side::East, 2)]);
}

#[test]
fn the_enemy_counts_the_future_then_the_tax_then_comes_from_the_west() {
    assert_eq!(attack(&[2, 2, 5], 2), Side::West);
    assert_eq!(attack(&[2, 2, 6], 2), Side::East);
    assert_eq!(attack(&[6, 2, 2], 1), Side::West);
    assert_eq!(attack(&[4, 4], 1), Side::West);
}

#[test]
fn both_of_two_best_walls_count() {
    let game = game(&[1, 1, 1]);
    assert_eq!(game.best_walls(), [Wall::after(1), Wall::after(2)]);
    assert_eq!(
        (game.best_wall(), game.nudge(Wall::after(2))),
        (Some(Wall::after(1)), Nudge::Here)
    );
}

#[test]
fn undo_redo_and_restart_reach_any_depth() {
    let mut game = game(&[1; 16]);
    while let Some(wall) = game.best_wall() {
        game.build(wall).unwrap();
    }
    assert_eq!((game.gold(), game.redo()), (15, false));
    assert!(game.restart() && !game.undo() && !game.restart());
    assert!(game.redo() && game.redo() && game.redo() && game.undo());
    assert_eq!(game.gold(), 12);
    game.build(Wall::after(13)).unwrap();
    assert_eq!((game.gold(), game.redo()), (13, false));
}

#[test]
fn impossible_walls_are_refused() {
    let mut game = game(&[3, 4]);
    for number in [0, 2, usize::MAX] {
        let error = game.build(Wall::after(number)).unwrap_err();
        assert!(error.to_string().ends_with("choose from 1 to 1"), "{error}");
    }
    game.build(Wall::after(1)).unwrap();
    assert_eq!(game.build(Wall::after(1)), Err(Error::GameOver));
}

proptest! {
    #![proptest_config(oracle::seeded(400))]

    #[test]
    fn replies_and_best_walls_match_the_oracle(taxes in oracle::taxes(18)) {
        let game = game(&taxes);
        let opt = oracle::cubic(&taxes);
        let rank = |a: usize, b: usize| (oracle::sum(&taxes[a..=b]) + opt[a][b], oracle::sum(&taxes[a..=b]));
        for (i, row) in opt.iter().enumerate() {
            for (j, &most) in row.iter().enumerate().skip(i) {
                let held = Territory::span(i + 1, j + 1);
                let mut best = Vec::new();
                for k in i..j {
                    let west = rank(i, k);
                    let east = rank(k + 1, j);
                    let expected = if west < east { Side::East } else { Side::West };
                    prop_assert_eq!(game.table().year(held, Wall::after(k + 1)).attack(), expected);
                    if west.0.min(east.0) == most {
                        best.push(Wall::after(k + 1));
                    }
                }
                prop_assert_eq!(game.table().best_walls(held), best);
            }
        }
    }

    #[test]
    fn best_play_collects_par(taxes in oracle::taxes(40)) {
        let mut game = game(&taxes);
        while let Some(&wall) = game.best_walls().last() {
            game.build(wall).unwrap();
        }
        prop_assert_eq!(game.gold(), oracle::cubic(&taxes)[0][taxes.len() - 1]);
    }

    #[test]
    fn costs_add_up_to_par_minus_gold(taxes in oracle::taxes(60), picks in any::<[usize; 32]>()) {
        let mut game = game(&taxes);
        while !game.is_over() {
            let held = game.held();
            game.build(Wall::after(held.first() + picks[game.year_number()] % (held.cities() - 1))).unwrap();
        }
        let cost: u64 = review(&game).iter().map(|reviewed| reviewed.cost()).sum();
        prop_assert_eq!(cost, game.table().par() - game.gold());
    }
}

proptest! {
    #![proptest_config(oracle::seeded(100))]

    #[test]
    fn each_wall_yields_the_lesser_worth_of_its_sides(taxes in oracle::taxes(12)) {
        let worth = |side: &[u32]| oracle::sum(side) + oracle::game_tree(side);
        let expected: Vec<(usize, u64)> =
            (1..taxes.len()).map(|k| (k, worth(&taxes[..k]).min(worth(&taxes[k..])))).collect();
        let game = game(&taxes);
        let told: Vec<_> = game.previews().map(|year| (year.wall().number(), year.yields())).collect();
        prop_assert_eq!(told, expected);
    }
}
