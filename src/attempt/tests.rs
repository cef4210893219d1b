use super::Attempt;
use crate::level::Level;
use crate::progress::{Medal, Origin, Panel, Store};
use crate::{Realm, Wall};

fn start(taxes: &[u32], store: &mut Store) -> Attempt {
    Attempt::start(
        Level::titled("Test", Realm::new(taxes).unwrap()),
        Origin::Daily,
        None,
        store,
    )
    .unwrap()
}

fn build(attempt: &mut Attempt, walls: &[usize], store: &mut Store) -> Option<Medal> {
    for &wall in walls {
        attempt.build(Wall::after(wall), store).unwrap();
    }
    attempt.medal()
}

const REFERENCE: &[u32] = &[8, 6, 2, 4, 2];

#[test]
fn any_line_to_par_earns_a_crown_on_a_clean_first_try() {
    for walls in [[2, 3], [2, 4]] {
        let store = &mut Store::open(None);
        let mut attempt = start(REFERENCE, store);
        attempt.toggle_pin(Wall::after(1), store);
        assert!(!attempt.undo(store) && !attempt.rewind(0, store));
        assert_eq!(build(&mut attempt, &walls, store), Some(Medal::Crown));
        attempt.count_hint(store);
        assert_eq!(
            (attempt.medal(), &store.progress().game),
            (Some(Medal::Crown), &None)
        );
    }
}

#[test]
fn a_hint_an_undo_or_an_earlier_try_leaves_par() {
    let aids: [fn(&mut Attempt, &mut Store); 5] = [
        |attempt, store| attempt.set_panel(Panel::Nudge, store),
        |attempt, store| {
            assert!(attempt.build(Wall::after(2), store).is_ok() && attempt.undo(store))
        },
        |attempt, store| {
            assert!(attempt.build(Wall::after(1), store).is_ok() && attempt.rewind(0, store))
        },
        |attempt, store| {
            build(attempt, &[2], store);
            *attempt = start(REFERENCE, store);
        },
        |attempt, store| {
            let level = Level::titled("With hints", Realm::new(REFERENCE).unwrap());
            Attempt::start(level, Origin::Free, None, store).unwrap();
            *attempt = start(REFERENCE, store);
        },
    ];
    for aid in aids {
        let store = &mut Store::open(None);
        let mut attempt = start(REFERENCE, store);
        aid(&mut attempt, store);
        assert_eq!(build(&mut attempt, &[2, 3], store), Some(Medal::Par));
    }
}

#[test]
fn the_best_medal_is_kept() {
    let store = &mut Store::open(None);
    build(&mut start(REFERENCE, store), &[2, 3], store);
    assert_eq!(
        build(&mut start(REFERENCE, store), &[1], store),
        Some(Medal::Finished)
    );
    assert_eq!(
        store
            .progress()
            .record(&Realm::new(REFERENCE).unwrap())
            .medal,
        Some(Medal::Crown)
    );
}

#[test]
fn a_resumed_game_keeps_its_redo_its_pins_and_its_chance_of_a_crown() {
    for (aided, medal) in [(false, Medal::Crown), (true, Medal::Par)] {
        let folder = tempfile::tempdir().unwrap();
        let store = &mut Store::open(Some(folder.path().to_owned()));
        let mut attempt = start(REFERENCE, store);
        attempt.toggle_pin(Wall::after(4), store);
        build(&mut attempt, &[2], store);
        if aided {
            build(&mut attempt, &[4], store);
            attempt.undo(store);
        }
        start(&[1, 2, 3], store);

        let store = &mut Store::open(Some(folder.path().to_owned()));
        let mut resumed = Attempt::resume(store.progress().game.as_ref().unwrap()).unwrap();
        assert_eq!(
            (resumed.game().history(), resumed.pins()),
            (attempt.game().history(), attempt.pins())
        );
        assert_eq!(build(&mut resumed, &[3], store), Some(medal));
    }
}
