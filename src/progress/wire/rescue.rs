//! Recovers as much progress as possible from a damaged file.

use serde_json::Value;

use super::loss::Loss;
use super::{scan, v1, v7};
use crate::progress::{Progress, facts};
use crate::referee::{Blemish, FirstTry};

pub(super) fn rescue(text: &str) -> (Progress, Loss) {
    let mut loss = Loss::default();
    let mut file = serde_json::from_str(text).unwrap_or(Value::Null);
    if !file.is_object() {
        loss.is_lower_bound = true;
        file = Value::Null;
    }
    // A section is searched for in the text if its key is damaged, or if the text is not JSON.
    for (key, found) in scan::sections(text) {
        if file[&key].is_null() {
            loss.is_lower_bound = true;
            file[key] = found;
        }
    }
    // The version number may itself be damaged, so the file's shape decides.
    let has_old_shape = file["realms"].is_object() || file["game"].is_object();
    let mut progress = if has_old_shape && file["days"].is_null() {
        Progress::from(v1::File::rescued(&file, &mut loss))
    } else {
        Progress::from(v7::File::rescued(&file, &mut loss))
    };
    distrust_games_without_records(&mut progress);
    (progress, loss)
}

/// Rules out the crown of any game in progress whose record is lost, as the record may have done.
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
