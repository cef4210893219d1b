use proptest::prelude::*;

use super::{Notes, Pins, Plan, Stroke};
use crate::{Realm, Side, Territory, Wall, oracle};

const NINE: [u32; 9] = [9, 8, 2, 4, 6, 3, 5, 1, 7];

fn pins(walls: &[usize]) -> Pins {
    walls.iter().copied().map(Wall::after).collect()
}

fn plan(taxes: &[u32], wall: usize, walls: &[usize]) -> Plan {
    let realm = Realm::new(taxes).unwrap();
    Plan::new(&realm, realm.whole(), Wall::after(wall), &pins(walls))
}

fn figures(plan: &Plan) -> [u64; 2] {
    plan.sides().map(|side| side.figure())
}

/// The manual's definition, word for word. Cities count from 0, and `end` is past the last.
fn plain_figure(taxes: &[u32], start: usize, end: usize, pins: &[usize]) -> u64 {
    let later = match pins.iter().find(|&&pin| start < pin && pin < end) {
        _ if end - start == 2 => taxes[start].min(taxes[start + 1]).into(),
        Some(&pin) => {
            plain_figure(taxes, start, pin, pins).min(plain_figure(taxes, pin, end, pins))
        }
        None => 0,
    };
    oracle::sum(&taxes[start..end]) + later
}

fn best_pins(taxes: &[u32], start: usize, end: usize) -> Vec<usize> {
    let opt = oracle::cubic(taxes);
    let worth = |from: usize, to: usize| oracle::sum(&taxes[from..to]) + opt[from][to - 1];
    let best = (start + 1..end).max_by_key(|&pin| worth(start, pin).min(worth(pin, end)));
    best.map_or(vec![], |pin| {
        [
            vec![pin],
            best_pins(taxes, start, pin),
            best_pins(taxes, pin, end),
        ]
        .concat()
    })
}

#[test]
fn the_manuals_example_adds_up() {
    assert_eq!(figures(&plan(&NINE, 4, &[2, 6])), [31, 34]);
    assert_eq!(figures(&plan(&NINE, 4, &[1, 6])), [32, 34]);
    assert_eq!(figures(&plan(&NINE, 4, &[])), [23, 22]);
}

#[test]
fn the_oldest_pin_splits_first_and_the_wall_before_it() {
    assert_eq!(figures(&plan(&NINE, 4, &[1, 2]))[0], 32);
    assert_eq!(figures(&plan(&NINE, 4, &[2, 1]))[0], 31);
    assert_eq!(figures(&plan(&NINE, 4, &[4, 2, 6, 2, 99])), [31, 34]);
}

#[test]
fn a_figure_is_unfinished_only_while_a_pin_would_raise_it() {
    let unfinished = |walls: &[usize]| plan(&NINE, 4, walls).sides().map(|side| side.is_unfinished);
    assert_eq!(unfinished(&[]), [true, true]);
    // Cities 7-9 have no pin, but already outweigh cities 5-6.
    assert_eq!(unfinished(&[2, 6]), [false, false]);
    assert_eq!(unfinished(&[2, 7]), [false, false]);
    assert!(plan(&[9, 1, 1, 1, 50], 4, &[1]).sides()[0].is_unfinished);
}

#[test]
fn the_side_left_follows_the_plan_and_the_enemys_rule_for_ties() {
    assert_eq!(plan(&NINE, 4, &[]).left().0, Side::East);
    assert_eq!(plan(&NINE, 4, &[2, 6]).left().0, Side::West);
    assert_eq!(plan(&[2, 2, 6], 2, &[]).left().0, Side::West);
    assert_eq!(plan(&[3, 3], 1, &[]).left().0, Side::East);
}

#[test]
fn the_weak_point_is_the_unpinned_stretch_that_the_enemy_would_leave() {
    let weak = |walls: &[usize]| {
        plan(&NINE, 4, walls)
            .weak_point()
            .map(|stretch| stretch.cities)
    };
    assert_eq!(weak(&[]), Territory::new(5, 9));
    assert_eq!(weak(&[6]), Territory::new(1, 4));
    assert_eq!(weak(&[6, 2]), None);
}

#[test]
fn five_thousand_pins_can_nest_in_one_another() {
    let plan = plan(&[1; 5_000], 1, &Vec::from_iter(1..5_000));
    assert_eq!(figures(&plan), [1, 5_000]);
    assert_eq!(plan.stretches().last().unwrap().tier, 4_998);
}

#[test]
fn strokes_keep_the_order_and_refuse_walls_that_are_not_held() {
    let held = Territory::span(2, 9);
    let mut made = Notes {
        pins: pins(&[1, 5, 3]),
        ..Notes::default()
    };
    let mut apply = |stroke: Stroke| (made.apply(stroke, held), made.pins.clone());
    let wall = Wall::after;
    assert_eq!(apply(Stroke::Toggle(wall(5))), (true, pins(&[1, 3])));
    assert_eq!(apply(Stroke::Toggle(wall(2))), (true, pins(&[1, 3, 2])));
    let moved = |from: usize, to: usize| Stroke::Move {
        from: wall(from),
        to: wall(to),
    };
    assert_eq!(apply(moved(3, 6)), (true, pins(&[1, 6, 2])));
    assert_eq!(apply(moved(6, 2)), (true, pins(&[1, 2, 6])));
    let refused = [
        Stroke::Toggle(wall(9)),
        moved(2, 9),
        moved(4, 5),
        moved(2, 2),
    ];
    assert!(refused.into_iter().all(|stroke| !apply(stroke).0));
    assert_eq!(apply(Stroke::ClearPins), (true, pins(&[])));
    assert!(!apply(Stroke::ClearPins).0);
}

proptest! {
    #![proptest_config(oracle::seeded(400))]

    #[test]
    fn a_figure_is_as_defined_never_above_the_worth_and_at_it_with_the_right_pins(
        taxes in oracle::taxes(14).prop_filter("a wall", |taxes| taxes.len() > 1),
        place in any::<prop::sample::Index>(),
        walls in prop::collection::vec(0..15_usize, 0..10),
    ) {
        let end = taxes.len();
        let opt = oracle::cubic(&taxes);
        let wall = 1 + place.index(end - 1);
        let worth = |cities: Territory| {
            let first = cities.first() - 1;
            let last = cities.last() - 1;
            oracle::sum(&taxes[first..=last]) + opt[first][last]
        };
        for stretch in plan(&taxes, wall, &walls).stretches() {
            let start = stretch.cities.first() - 1;
            let end = stretch.cities.last();
            prop_assert_eq!(stretch.figure(), plain_figure(&taxes, start, end, &walls));
            prop_assert!(stretch.figure() <= worth(stretch.cities));
            prop_assert!(!stretch.is_exact || stretch.figure() == worth(stretch.cities));
            let every_wall = [walls.clone(), Vec::from_iter(1..end)].concat();
            let rises = plain_figure(&taxes, start, end, &every_wall) > stretch.figure();
            prop_assert_eq!(stretch.is_unfinished, rises);
        }
        let right = [best_pins(&taxes, 0, wall), best_pins(&taxes, wall, end)].concat();
        for side in plan(&taxes, wall, &right).sides() {
            prop_assert_eq!(side.figure(), worth(side.cities));
        }
    }
}
