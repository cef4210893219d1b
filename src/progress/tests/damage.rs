//! What is saved from a damaged file.

use std::fs;

use serde_json::{Value, json};

use super::{VERSION_1, VERSION_5, VERSION_6, VERSION_7, folder_with, is_crowned, key, open};
use crate::progress::wire::{Decoded, decode};
use crate::progress::{Progress, RealmKey};
use crate::referee::Medal;

fn read(text: &str) -> Progress {
    match decode(text.as_bytes()) {
        Decoded::Whole(progress) | Decoded::Damaged(progress, _) => progress,
        Decoded::Newer => panic!("taken for a newer version: {text}"),
    }
}

fn pointers(value: &Value, here: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(list) => (0..).map(|at: usize| at.to_string()).zip(list).collect(),
        Value::Object(map) => map.iter().map(|(key, item)| (key.clone(), item)).collect(),
        _ => return vec![here.to_owned()],
    };
    let below = |(name, child)| pointers(child, &format!("{here}/{name}"));
    children.into_iter().flat_map(below).collect()
}

#[track_caller]
fn costs_little_and_gives_no_crown(whole: &Progress, text: &str) {
    let rest = read(text);
    let has_changed = |key: &&RealmKey| rest.medal(key) != whole.medal(key);
    assert!(
        whole.realms.keys().filter(has_changed).count() <= 1,
        "{text}"
    );
    for (key, record) in &rest.realms {
        assert!(rest.medal(key) <= whole.medal(key), "{text}");
        assert!(
            !record.first_try.is_clean() || whole.first_try(key).is_clean(),
            "{text}"
        );
    }
    for (key, _) in rest
        .games
        .iter()
        .filter(|(_, game)| game.bookmark.has_moves())
    {
        assert!(
            !rest.first_try(key).is_clean() || whole.first_try(key).is_clean(),
            "{text}"
        );
    }
}

#[test]
fn any_one_bad_value_costs_at_most_one_medal_and_gives_no_crown() {
    for text in [VERSION_1, VERSION_6, VERSION_7] {
        let whole = read(text);
        let file = serde_json::from_str::<Value>(text).unwrap();
        for pointer in pointers(&file, "") {
            for bad in [json!(-1), json!({})] {
                let mut edited = file.clone();
                *edited.pointer_mut(&pointer).unwrap() = bad;
                costs_little_and_gives_no_crown(&whole, &edited.to_string());
            }
        }
    }
}

#[test]
fn a_missing_bracket_costs_at_most_one_medal_and_gives_no_crown() {
    let whole = read(VERSION_5);
    for (place, _) in VERSION_5.match_indices(['{', '}', '[', ']']) {
        let edited = [&VERSION_5[..place], &VERSION_5[place + 1..]].concat();
        costs_little_and_gives_no_crown(&whole, &edited);
    }
}

#[test]
fn the_loss_is_counted_the_copy_is_kept_and_the_rest_is_saved() {
    let cut = &VERSION_5[..VERSION_5.find(r#""streaks""#).unwrap()];
    for (text, said) in [
        (
            VERSION_5.replace(r#""2026-12-01":"#, r#""2026-02-30":"#),
            "1 entry was lost",
        ),
        (
            VERSION_5.replace(r#""medal":"par""#, r#""medal":"crwn""#),
            "2 entries were lost",
        ),
        (
            VERSION_5.replace(r#""version":5"#, r#""version":"5""#),
            "No entry was lost",
        ),
        (
            VERSION_5.replace("streaks", "streakz"),
            "others may be lost",
        ),
        (
            VERSION_5.replace(
                r#""taxes":[4,4,2,9],"first_try""#,
                r#""taxes":[4,"?"],"first_try""#,
            ),
            "2 entries were lost",
        ),
        (cut.to_owned(), "others may be lost"),
    ] {
        let folder = folder_with(&text);
        let notice = open(folder.path()).take_notices().concat();
        assert!(notice.contains(said), "{notice}");
        let copy = folder.path().join("progress.damaged-1.json");
        assert_eq!(fs::read_to_string(copy).unwrap(), text);
        let mut again = open(folder.path());
        assert_eq!(again.take_notices(), [""; 0]);
        assert!(is_crowned(again.progress(), &[8, 6, 2, 4, 2]));
        assert!(again.progress().medal(&key(&[4, 4, 2, 9])) < Some(Medal::Crown));
        assert!(again.progress().days.len() >= 3 && again.progress().games.len() >= 7);
    }
}

fn medals(progress: &Progress) -> Vec<(&RealmKey, Medal)> {
    let keys = progress.realms.keys();
    Vec::from_iter(keys.filter_map(|key| Some((key, progress.medal(key)?))))
}

#[test]
fn a_misspelt_key_is_told_and_costs_at_most_one_medal() {
    for text in [VERSION_1, VERSION_6, VERSION_7] {
        let whole = read(text);
        for (end, _) in text.match_indices(r#"":"#) {
            let edited = [&text[..end], "z", &text[end..]].concat();
            costs_little_and_gives_no_crown(&whole, &edited);
            if let Decoded::Whole(rest) = decode(edited.as_bytes()) {
                assert_eq!(rest, whole, "{edited}");
            }
        }
        let misspelt = read(&text.replace("realms", "reelms"));
        assert_eq!(misspelt.realms, whole.realms);
    }
}

#[test]
fn a_damaged_mode_or_first_try_is_told_and_costs_no_medal() {
    let whole = read(VERSION_6);
    let mut edits = 0;
    for (key, damage) in [
        (r#""mode":""#, "x"),
        (r#""mode":"#, "x"),
        (r#""first_try":["#, "["),
        (r#""first_try":["#, "-"),
    ] {
        for (start, _) in VERSION_6.match_indices(key) {
            let (before, after) = VERSION_6.split_at(start + key.len());
            let edited = [before, damage, after].concat();
            let Decoded::Damaged(rest, _) = decode(edited.as_bytes()) else {
                panic!("not told: {edited}");
            };
            assert_eq!(medals(&rest), medals(&whole), "{edited}");
            costs_little_and_gives_no_crown(&whole, &edited);
            edits += 1;
        }
    }
    assert!(edits > 20);
}
