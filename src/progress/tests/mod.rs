//! The file: its versions, and what can go wrong with it.

mod damage;

use std::fs::{self, File};
use std::path::Path;

use jiff::civil::date;

use super::facts::{Finish, Record};
use super::file::{FILE_NAME, LOCK_NAME};
use super::{Place, Progress, RealmKey, Store, wire};
use crate::level::Kind;
use crate::referee::{Medal, Swaps, Walls};
use crate::{Realm, Territory, Wall};

const VERSION_1: &str = include_str!("../../../tests/fixtures/progress-v1.json");
const VERSION_2: &str = include_str!("../../../tests/fixtures/progress-v2.json");
const VERSION_3: &str = include_str!("../../../tests/fixtures/progress-v3.json");
const VERSION_4: &str = include_str!("../../../tests/fixtures/progress-v4.json");
const VERSION_5: &str = include_str!("../../../tests/fixtures/progress-v5.json");
const VERSION_6: &str = include_str!("../../../tests/fixtures/progress-v6.json");
const VERSION_7: &str = include_str!("../../../tests/fixtures/progress-v7.json");

fn open(folder: &Path) -> Store {
    Store::open(Some(folder.to_owned()))
}

fn folder_with(contents: impl AsRef<[u8]>) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(FILE_NAME), contents).unwrap();
    folder
}

fn key(taxes: &[u32]) -> RealmKey {
    RealmKey::of::<Walls>(&Realm::new(taxes).unwrap())
}

fn crown(store: &mut Store, tax: u32) {
    let result = Finish {
        medal: Medal::Crown,
        date: None,
        moves: Vec::new(),
    };
    let record = Record {
        results: [result].into(),
        ..Record::default()
    };
    store.record(Progress {
        realms: [(key(&[tax, 1]), record)].into(),
        ..Progress::default()
    });
}

fn is_crowned(progress: &Progress, taxes: &[u32]) -> bool {
    progress.medal(&key(taxes)) == Some(Medal::Crown)
}

fn written(progress: &Progress) -> String {
    String::from_utf8(wire::encode(progress).unwrap()).unwrap()
}

/// A game of the swap puzzles that had no difficulty is kept, as one of no series.
fn without_ungraded_series(file: &str) -> String {
    file.trim()
        .replace(r#"{"kind":"swap-puzzles","seed":1}"#, r#"{"kind":"free"}"#)
}

fn upgraded(file: &str, version: u32) -> String {
    without_ungraded_series(file)
        .replace(&format!(r#""version":{version}"#), r#""version":7"#)
        .replace(r#","realms":"#, r#","swap_days":{},"realms":"#)
}

#[test]
fn a_version_7_file_opens_whole() {
    let mut store = open(folder_with(VERSION_7).path());
    assert_eq!(store.take_notices(), [""; 0]);
    let progress = store.progress();
    let day = progress.day(date(2026, 12, 25), Kind::Swaps).unwrap();
    assert_eq!(progress.tries_to_win(day.key), Some(3));
    let unsolved = RealmKey::of::<Swaps>(&Realm::new([4, 14, 11, 1, 18]).unwrap());
    assert_eq!(progress.swaps_tried(&unsolved), 3);
    assert_eq!(progress.tries_to_win(&unsolved), None);
    assert_eq!(written(progress), VERSION_7.trim());
}

#[test]
fn a_version_6_file_opens_whole() {
    let mut store = open(folder_with(VERSION_6).path());
    assert_eq!(store.take_notices(), [""; 0]);
    let progress = store.progress();
    let swaps = RealmKey::of::<Swaps>(&Realm::new([4, 14, 11, 1, 18]).unwrap());
    let left = &progress.game(&swaps).unwrap().bookmark;
    assert_eq!((left.tried.len(), left.notes.crosses.len()), (2, 1));
    let walls = &progress.game(&key(&[2, 7, 1, 8, 2, 8])).unwrap().bookmark;
    assert_eq!(
        walls.notes.crossed_out(Territory::span(1, 6)),
        [Wall::after(1)]
    );
    assert_eq!(progress.streak_to_resume().unwrap().notes.crosses.len(), 1);
    assert_eq!(
        written(progress),
        without_ungraded_series(VERSION_6).replace(r#""version":6"#, r#""version":7"#)
    );
}

#[test]
fn a_version_5_file_opens_whole() {
    let mut store = open(folder_with(VERSION_5).path());
    assert_eq!(store.take_notices(), [""; 0]);
    let progress = store.progress();
    let aims = progress
        .unfinished()
        .into_iter()
        .map(|(_, game)| game.bookmark.aim);
    let aims = Vec::from_iter(aims.filter(|aim| aim.wall.is_some()));
    assert_eq!(
        (aims.len(), aims.iter().flat_map(|aim| aim.trial).count()),
        (2, 1)
    );
    assert!(progress.streak_to_resume().unwrap().wall.is_some());
    let day = progress.day(date(2026, 12, 24), Kind::Swaps).unwrap();
    assert_eq!(day.best.unwrap().medal, Medal::Crown);
    assert_eq!(progress.tries_to_win(day.key), None);
    assert_eq!(progress.place(Place::HardSwap), Some("1"));
    assert_eq!(
        written(progress),
        without_ungraded_series(VERSION_5).replace(r#""version":5"#, r#""version":7"#)
    );
}

#[test]
fn a_version_4_file_opens_whole() {
    let mut store = open(folder_with(VERSION_4).path());
    assert_eq!(store.take_notices(), [""; 0]);
    let progress = store.progress();
    let swaps = |taxes: &[u32]| RealmKey::of::<Swaps>(&Realm::new(taxes).unwrap());
    assert_eq!(progress.medal(&swaps(&[3, 8, 4])), Some(Medal::Crown));
    assert_eq!(progress.medal(&swaps(&[1, 1, 6, 9, 5])), Some(Medal::Par));
    let left = &progress.game(&swaps(&[8, 6, 11, 3, 4])).unwrap().bookmark;
    assert_eq!((left.hints, left.notes.pins.walls().len()), (2, 1));
    assert_eq!(progress.place(Place::SwapPuzzle), Some("1"));
    assert_eq!(written(progress), upgraded(VERSION_4, 4));
}

#[test]
fn a_version_3_file_opens_whole() {
    let mut store = open(folder_with(VERSION_3).path());
    assert_eq!(store.take_notices(), [""; 0]);
    let progress = store.progress();
    let resumed = store.progress().streak_to_resume().unwrap();
    assert_eq!(
        (progress.best_streak(), resumed.score(), resumed.misses()),
        (3, 1, 1)
    );
    assert_eq!(written(progress), upgraded(VERSION_3, 3));
}

#[test]
fn a_version_2_file_opens_whole() {
    let mut store = open(folder_with(VERSION_2).path());
    assert_eq!(store.take_notices(), [""; 0]);
    assert!(is_crowned(store.progress(), &[8, 6, 2, 4, 2]));
    assert_eq!(
        written(store.progress()),
        upgraded(VERSION_2, 2).replace(r#""closed":17}]"#, r#""closed":17}],"streaks":[]"#)
    );
}

#[test]
fn a_version_1_file_is_rewritten_only_with_a_change_and_then_loses_nothing() {
    let folder = folder_with(VERSION_1);
    let read = || fs::read_to_string(folder.path().join(FILE_NAME)).unwrap();
    let migrated = open(folder.path()).progress().clone();
    assert_eq!(read(), VERSION_1);
    crown(&mut open(folder.path()), 1);
    assert!(read().starts_with(r#"{"version":7,"#));
    let mut saved = open(folder.path()).progress().clone();
    assert!(saved.realms.remove(&key(&[1, 1])).is_some());
    assert_eq!(
        Progress {
            is_migrated: true,
            ..saved
        },
        migrated
    );
}

#[test]
fn a_file_opens_as_editors_save_it() {
    for clean in [VERSION_1, VERSION_2, VERSION_3] {
        let marked = format!("\u{feff}{}\r\n", clean.trim().replace(",\"", ",\r\n\t\""));
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let expected = open(folder_with(clean).path()).progress().clone();
        for bytes in [
            marked.clone().into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            let mut store = open(folder_with(bytes).path());
            assert_eq!(
                (store.take_notices(), store.progress()),
                (vec![], &expected)
            );
        }
    }
}

#[test]
fn a_file_cut_anywhere_is_set_aside_and_none_is_overwritten() {
    for whole in [VERSION_1, VERSION_2, VERSION_3] {
        let folder = tempfile::tempdir().unwrap();
        for (number, length) in (1..).zip((0..whole.len() - 2).step_by(97)) {
            fs::write(folder.path().join(FILE_NAME), &whole[..length]).unwrap();
            let name = format!("progress.damaged-{number}.json");
            assert!(open(folder.path()).take_notices().concat().contains(&name));
            assert_eq!(
                fs::read_to_string(folder.path().join(name)).unwrap(),
                whole[..length]
            );
            assert_eq!(open(folder.path()).take_notices(), [""; 0]);
        }
    }
}

#[test]
fn a_newer_file_is_left_untouched_and_told_of_once() {
    let newer = r#"{"version":8,"realms":"another shape"}"#;
    let folder = folder_with(newer);
    let mut store = open(folder.path());
    crown(&mut store, 1);
    let notices = store.close();
    assert!(
        matches!(&notices[..], [why, end] if why.contains("newer version") && end.contains("last save failed")),
        "{notices:?}"
    );
    assert!(is_crowned(store.progress(), &[1, 1]));
    assert_eq!(
        fs::read_to_string(folder.path().join(FILE_NAME)).unwrap(),
        newer
    );
}

#[test]
fn what_could_not_be_saved_is_saved_at_the_end_if_it_can_be() {
    let parent = tempfile::tempdir().unwrap();
    let blocker = parent.path().join("file");
    fs::write(&blocker, "").unwrap();
    let mut store = open(&blocker.join("data"));
    crown(&mut store, 1);
    store.flush();
    assert!(store.take_notices().concat().contains("cannot be saved"));
    fs::remove_file(&blocker).unwrap();
    assert_eq!(store.close(), [""; 0]);
    assert!(is_crowned(open(&blocker.join("data")).progress(), &[1, 1]));
}

#[test]
fn moves_do_not_wait_for_a_lock_and_are_saved_once_it_is_free() {
    let folder = tempfile::tempdir().unwrap();
    let lock = File::create(folder.path().join(LOCK_NAME)).unwrap();
    lock.lock().unwrap();
    let mut store = open(folder.path());
    crown(&mut store, 1);
    // A move that had waited the lock out would have that to tell.
    assert_eq!(store.take_notices(), [""; 0]);
    (2..=50).for_each(|tax| crown(&mut store, tax));
    store.flush();
    assert!(
        store
            .take_notices()
            .concat()
            .contains("another copy of the game holds the file")
    );
    assert!(!folder.path().join(FILE_NAME).exists());
    lock.unlock().unwrap();
    drop(store);
    let store = open(folder.path());
    assert!((1..=50).all(|tax| is_crowned(store.progress(), &[tax, 1])));
}

#[test]
fn two_copies_lose_neither_ones_medals() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for copy in 0..2 {
            let mut store = open(folder.path());
            scope.spawn(move || (1..=20).for_each(|tax| crown(&mut store, 20 * copy + tax)));
        }
    });
    let store = open(folder.path());
    assert!((1..=40).all(|tax| is_crowned(store.progress(), &[tax, 1])));
}

#[test]
fn a_copy_that_saves_a_medal_keeps_the_other_ones_place_in_the_tutorial() {
    let folder = folder_with(VERSION_2);
    let mut player = open(folder.path());
    let mut learner = open(folder.path());
    learner.record(
        learner
            .progress()
            .update_for_place(Place::Tutorial, "somewhere"),
    );
    learner.flush();
    crown(&mut player, 1);
    player.flush();
    assert_eq!(
        open(folder.path()).progress().place(Place::Tutorial),
        Some("somewhere")
    );
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    use std::path::Path;

    use super::{FILE_NAME, LOCK_NAME, VERSION_1, crown, folder_with, is_crowned, open};

    fn mode(path: &Path) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn a_link_stays_a_link_whether_its_file_is_whole_damaged_or_missing() {
        for contents in [Some(VERSION_1), Some("{"), None] {
            let home = tempfile::tempdir().unwrap();
            let [data, synced] = ["data", "synced"].map(|name| home.path().join(name));
            [&data, &synced]
                .iter()
                .for_each(|folder| fs::create_dir(folder).unwrap());
            contents.inspect(|contents| fs::write(synced.join(FILE_NAME), contents).unwrap());
            symlink("synced/progress.json", home.path().join("middle")).unwrap();
            symlink("../middle", data.join(FILE_NAME)).unwrap();
            crown(&mut open(&data), 1);
            assert!(data.join(FILE_NAME).is_symlink() && home.path().join("middle").is_symlink());
            assert_eq!(fs::read_dir(&synced).unwrap().count(), 1);
            assert!(
                is_crowned(open(&synced).progress(), &[1, 1]),
                "{contents:?}"
            );
        }
    }

    #[test]
    fn what_root_saves_belongs_to_the_user() {
        // Only root can give a file away.
        if !rustix::process::geteuid().is_root() {
            return;
        }
        let owner = |path: &Path| {
            let found = fs::metadata(path).unwrap();
            (found.uid(), found.gid())
        };
        let home = tempfile::tempdir().unwrap();
        chown(home.path(), Some(1234), Some(2345)).unwrap();
        let data = home.path().join("share/lastwall");
        let file = data.join(FILE_NAME);
        crown(&mut open(&data), 1);
        for made in [
            &home.path().join("share"),
            &data,
            &file,
            &data.join(LOCK_NAME),
        ] {
            assert_eq!(owner(made), (1234, 2345), "{made:?}");
        }

        // A file keeps its own owner, even in a folder of someone else's.
        chown(&file, Some(77), Some(88)).unwrap();
        crown(&mut open(&data), 2);
        assert!(is_crowned(open(&data).progress(), &[2, 1]));
        assert_eq!(owner(&file), (77, 88));
        fs::write(&file, "{").unwrap();
        crown(&mut open(&data), 3);
        assert_eq!(owner(&file), (77, 88));
        assert_eq!(owner(&data.join("progress.damaged-1.json")), (77, 88));
    }

    #[test]
    fn a_file_keeps_its_mode_and_new_ones_are_private() {
        for kept in [0o600, 0o644, 0o660] {
            let folder = folder_with(VERSION_1);
            let file = folder.path().join(FILE_NAME);
            fs::set_permissions(&file, Permissions::from_mode(kept)).unwrap();
            crown(&mut open(folder.path()), 1);
            assert!(is_crowned(open(folder.path()).progress(), &[1, 1]));
            assert_eq!(mode(&file), kept);
        }
        let home = tempfile::tempdir().unwrap();
        let data = home.path().join("share/lastwall");
        crown(&mut open(&data), 1);
        assert_eq!([mode(&data), mode(&data.join(FILE_NAME))], [0o700, 0o600]);
    }
}
