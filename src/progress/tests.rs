use std::fs;
use std::path::Path;

use super::store::FILE_NAME;
use super::{Medal, Progress, Store};
use crate::Realm;

const VERSION_1: &str = include_str!("../../tests/fixtures/progress-v1.json");

fn open(folder: &Path) -> Store {
    Store::open(Some(folder.to_owned()))
}

fn realm(tax: u32) -> Realm {
    Realm::new([tax, 1]).unwrap()
}

fn crown(store: &mut Store, tax: u32) {
    store.update(|progress| progress.record_mut(&realm(tax)).medal = Some(Medal::Crown));
}

fn is_crowned(progress: &Progress, tax: u32) -> bool {
    progress.record(&realm(tax)).medal == Some(Medal::Crown)
}

#[test]
fn a_version_1_file_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(FILE_NAME), VERSION_1).unwrap();
    let mut store = open(folder.path());
    assert_eq!(store.take_notices(), [""; 0]);
    assert_eq!(
        store
            .progress()
            .record(&Realm::new([8, 6, 2, 4, 2]).unwrap())
            .medal,
        Some(Medal::Crown)
    );
    assert_eq!(
        serde_json::to_string(store.progress()).unwrap(),
        VERSION_1.trim()
    );
}

#[test]
fn a_file_cut_anywhere_is_set_aside_and_none_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    for (number, length) in (1..).zip((0..VERSION_1.len() - 2).step_by(41)) {
        fs::write(folder.path().join(FILE_NAME), &VERSION_1[..length]).unwrap();
        let name = format!("progress.damaged-{number}.json");
        assert!(open(folder.path()).take_notices().concat().contains(&name));
        assert_eq!(
            fs::read_to_string(folder.path().join(name)).unwrap(),
            VERSION_1[..length]
        );
        assert_eq!(open(folder.path()).take_notices(), [""; 0]);
    }
}

#[test]
fn a_newer_file_is_left_untouched_and_told_of_once() {
    let folder = tempfile::tempdir().unwrap();
    let newer = r#"{"version":2,"realms":"another shape"}"#;
    fs::write(folder.path().join(FILE_NAME), newer).unwrap();
    let mut store = open(folder.path());
    crown(&mut store, 1);
    let notices = store.take_notices();
    assert!(
        notices.len() == 1 && notices[0].contains("newer version"),
        "{notices:?}"
    );
    assert!(is_crowned(store.progress(), 1));
    assert_eq!(
        fs::read_to_string(folder.path().join(FILE_NAME)).unwrap(),
        newer
    );
}

#[test]
fn an_unwritable_folder_gives_a_notice_and_saving_resumes_when_it_can() {
    let parent = tempfile::tempdir().unwrap();
    let blocker = parent.path().join("file");
    fs::write(&blocker, "").unwrap();
    let mut store = open(&blocker.join("data"));
    crown(&mut store, 1);
    assert!(store.take_notices().concat().contains("cannot be saved"));
    fs::remove_file(&blocker).unwrap();
    crown(&mut store, 2);
    assert!(is_crowned(open(&blocker.join("data")).progress(), 1));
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
    assert!((1..=40).all(|tax| is_crowned(store.progress(), tax)));
}

#[test]
fn a_copy_that_saves_a_medal_keeps_the_other_ones_place_in_the_tutorial() {
    let folder = tempfile::tempdir().unwrap();
    let (mut player, mut learner) = (open(folder.path()), open(folder.path()));
    learner.update(|progress| progress.tutorial_step = Some("somewhere".into()));
    crown(&mut player, 1);
    assert_eq!(
        open(folder.path()).progress().tutorial_step.as_deref(),
        Some("somewhere")
    );
}
