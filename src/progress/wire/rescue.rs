//! What can still be had from a damaged file.

use serde_json::Value;

use super::loss::Loss;
use super::{v1, v7, wreck};
use crate::progress::{Progress, facts};
use crate::referee::{Blemish, FirstTry};

pub(super) fn rescue(text: &str) -> (Progress, Loss) {
    let mut loss = Loss::default();
    let mut file = serde_json::from_str(text).unwrap_or(Value::Null);
    if !file.is_object() {
        loss.is_floor = true;
        file = Value::Null;
    }
    // A section whose key is damaged is searched for, as are all those of a text that is no JSON.
    for (key, found) in wreck::sections(text) {
        if file[&key].is_null() {
            loss.is_floor = true;
            file[key] = found;
        }
    }
    // The version may be what is damaged.
    let has_old_shape = file["realms"].is_object() || file["game"].is_object();
    let mut progress = if has_old_shape && file["days"].is_null() {
        Progress::from(v1::File::rescued(&file, &mut loss))
    } else {
        Progress::from(v7::File::rescued(&file, &mut loss))
    };
    distrust_games_without_records(&mut progress);
    (progress, loss)
}

/// A game that has been played in had a record, which may have ruled its crown out.
fn distrust_games_without_records(progress: &mut Progress) {
    for (key, game) in &progress.games {
        if game.bookmark.has_moves() || game.bookmark.hints > 0 {
            progress.realms.entry(key.clone()).or_insert(facts::Record {
                first_try: FirstTry::new(Vec::new(), [Blemish::EarlierTry]),
                ..facts::Record::default()
            });
        }
    }
}
