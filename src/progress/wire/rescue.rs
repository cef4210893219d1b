//! Reads a damaged file entry by entry, so that one bad value costs one entry.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Decoded, v1, v6, wreck};
use crate::progress::{Progress, facts};
use crate::referee::{Blemish, FirstTry};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::progress) struct Loss {
    pub entries: usize,
    /// A part was too broken for its entries to be counted.
    pub is_floor: bool,
}

pub(super) fn rescue(text: &str) -> Decoded {
    let mut loss = Loss::default();
    let file = serde_json::from_str(text).unwrap_or_else(|_| {
        loss.is_floor = true;
        wreck::entries(text)
    });
    // The version may be what is damaged.
    let mut progress = match file["realms"].is_object() && file["games"].is_null() {
        true => Progress::from(v1::File::rescued(&file, &mut loss)),
        false => Progress::from(v6::File::rescued(&file, &mut loss)),
    };
    distrust_games_without_records(&mut progress);
    Decoded::Damaged(progress, loss)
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

impl Loss {
    pub(super) fn entry<T: DeserializeOwned>(&mut self, value: &Value) -> Option<T> {
        let entry = T::deserialize(value).ok();
        self.entries += usize::from(entry.is_none());
        entry
    }

    pub(super) fn items<'a>(&mut self, list: &'a Value) -> &'a [Value] {
        self.is_floor |= !list.is_array();
        list.as_array().map_or(&[], Vec::as_slice)
    }

    pub(super) fn list<T: DeserializeOwned>(&mut self, list: &Value) -> Vec<T> {
        let items = self.items(list).iter();
        items.filter_map(|item| self.entry(item)).collect()
    }

    pub(super) fn map<K: DeserializeOwned + Ord, V: DeserializeOwned>(
        &mut self,
        map: &Value,
    ) -> BTreeMap<K, V> {
        self.is_floor |= !map.is_object();
        let pairs = BTreeMap::<String, Value>::deserialize(map).unwrap_or_default();
        let entry = |(key, value): (String, Value)| self.entry(&vec![key.into(), value].into());
        pairs.into_iter().filter_map(entry).collect()
    }
}
