//! Finds the entries that are still whole in a text that is no longer JSON.

use serde_json::{Deserializer, Map, Value, json};

/// A file of those entries. Each is known by a key that no other kind has.
pub(super) fn entries(text: &str) -> Value {
    let mut file = json!({
        "places": {}, "games": [], "days": {}, "swap_days": {}, "realms": [], "streaks": []
    });
    for (start, _) in text.match_indices('{') {
        let mut objects = Deserializer::from_str(&text[start..]).into_iter::<Map<_, _>>();
        let Some(Ok(entry)) = objects.next() else {
            continue;
        };
        let is_swap = entry.get("mode").is_some_and(|mode| mode == "swaps");
        let kinds = [
            ("results", "realms"),
            ("story", "games"),
            ("missed", "streaks"),
            ("begun", if is_swap { "swap_days" } else { "days" }),
            ("id", "places"),
        ];
        let section = kinds.into_iter().find(|(key, _)| entry.contains_key(*key));
        match section.map(|(_, section)| &mut file[section]) {
            Some(Value::Array(list)) => list.push(entry.into()),
            Some(Value::Object(map)) => {
                let name = text[..start].rsplit('"').nth(1).unwrap_or_default();
                map.insert(name.to_owned(), entry.into());
            }
            _ => {}
        }
    }
    file
}
