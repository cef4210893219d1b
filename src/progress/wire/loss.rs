//! Reads the entries of a damaged file one by one, and counts those that are lost.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::progress) struct Loss {
    pub entries: usize,
    /// Whether `entries` is only a lower bound, because a part was too broken to count.
    pub is_lower_bound: bool,
}

impl Loss {
    pub(super) fn entry<T: DeserializeOwned>(&mut self, value: &Value) -> Option<T> {
        let entry = T::deserialize(value).ok();
        self.entries += usize::from(entry.is_none());
        entry
    }

    pub(super) fn items<'a>(&mut self, list: &'a Value) -> &'a [Value] {
        self.is_lower_bound |= !list.is_array();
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
        self.is_lower_bound |= !map.is_object();
        let pairs = BTreeMap::<String, Value>::deserialize(map).unwrap_or_default();
        let entry = |(key, value): (String, Value)| self.entry(&vec![key.into(), value].into());
        pairs.into_iter().filter_map(entry).collect()
    }
}

/// Counts the values in `file` that are missing from `read`, such as those under a misspelt key.
pub(super) fn unread(file: &Value, read: &Value) -> usize {
    match file {
        Value::Null => 0,
        Value::Array(list) if list.is_empty() => 0,
        _ if read.is_null() => 1,
        Value::Array(list) => (0..)
            .zip(list)
            .map(|(at, item): (usize, _)| unread(item, &read[at]))
            .sum(),
        Value::Object(map) => map.iter().map(|(key, item)| unread(item, &read[key])).sum(),
        _ => 0,
    }
}
