//! Reads the entries of a damaged file one by one, and counts those that are lost.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::progress) struct Loss {
    pub entries: usize,
    /// A part was too broken for its entries to be counted.
    pub is_floor: bool,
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

/// How many values of a `file` are missing from what was `read` of it, as under a misspelt key.
pub(super) fn unread(file: &Value, read: &Value) -> usize {
    match file {
        Value::Null => 0,
        Value::Array(list) if list.is_empty() => 0,
        _ if read.is_null() => 1,
        Value::Array(list) => (0..)
            .zip(list)
            .map(|(at, it): (usize, _)| unread(it, &read[at]))
            .sum(),
        Value::Object(map) => map.iter().map(|(key, it)| unread(it, &read[key])).sum(),
        _ => 0,
    }
}
