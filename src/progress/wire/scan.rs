//! Scans a damaged progress file for entries that are still whole.

use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Map, Value, json};

type Object = Map<String, Value>;

/// Rebuilds a file's sections from the whole entries in `text`. Each kind of entry is recognised by
/// a key that it has.
pub(super) fn sections(text: &str) -> Object {
    let mut file = Object::new();
    for (start, _) in text.match_indices('{') {
        let rest = &text[start..];
        let Some(entry) = first_value(rest).or_else(|| parts_of_record(rest)) else {
            continue;
        };
        let is_swap = entry.get("mode").is_some_and(|mode| mode == "swaps");
        let kinds = [
            ("results", "realms", json!([])),
            // The next two kinds belong to version 1.
            ("hinted", "realms", json!({})),
            ("redo", "game", Value::Null),
            ("story", "games", json!([])),
            ("missed", "streaks", json!([])),
            (
                "begun",
                if is_swap { "swap_days" } else { "days" },
                json!({}),
            ),
            ("id", "places", json!({})),
        ];
        let Some((_, key, empty)) = kinds.into_iter().find(|kind| entry.contains_key(kind.0))
        else {
            continue;
        };
        match file.entry(key).or_insert(empty) {
            Value::Array(list) => list.push(entry.into()),
            Value::Object(map) if key != "game" => {
                let name = text[..start].rsplit('"').nth(1).unwrap_or_default();
                map.insert(name.to_owned(), entry.into());
            }
            lone => *lone = entry.into(),
        }
    }
    file
}

fn first_value<T: DeserializeOwned>(text: &str) -> Option<T> {
    Deserializer::from_str(text).into_iter().next()?.ok()
}

/// Recovers the mode, taxes and results of a realm whose record is broken. Only the keys before the
/// results, and before any other object, surely belong to the same record.
fn parts_of_record(text: &str) -> Option<Object> {
    let head = &text[..text[1..].find('{').map_or(text.len(), |at| at + 1)];
    let head = &head[..head.find(r#""results""#)? + r#""results""#.len()];
    let field = |key: &str| {
        let after = &text[head.find(&format!(r#""{key}""#))? + key.len() + 2..];
        Some((
            key.to_owned(),
            first_value(after.trim_start().strip_prefix(':')?)?,
        ))
    };
    Some(
        ["mode", "taxes", "results"]
            .into_iter()
            .filter_map(field)
            .collect(),
    )
}
