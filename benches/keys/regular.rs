//! The progress file of someone who has played every day for ten years.

use jiff::civil::Date;
use lastwall::internal::random;
use serde_json::{Map, Value, json};

const DAYS: usize = 3_653;
const GAMES: u64 = 100;

pub fn progress() -> anyhow::Result<String> {
    let yesterday = jiff::ZonedDateTime::now().date().yesterday()?;
    let dates = std::iter::successors(Some(yesterday), |day: &Date| day.yesterday().ok());
    let mut days = Map::new();
    let mut realms = Vec::new();
    let mut games = Vec::new();
    for (date, seed) in dates.take(DAYS).zip(GAMES + 1..) {
        let taxes = taxes(seed)?;
        let day = json!({"mode": "walls", "taxes": taxes, "begun": true});
        days.insert(date.to_string(), day);
        realms.push(json!({
            "mode": "walls", "taxes": taxes, "first_try": [4, 2, 1], "blemishes": [], "closed": 0,
            "results": [{"date": date, "medal": "crown", "moves": [4, 2, 1]}],
        }));
    }
    for turn in 1..=GAMES {
        games.push(unfinished_game(turn)?);
    }
    let file = json!({
        "version": 2, "turn": GAMES + 1, "places": {},
        "games": games, "days": days, "realms": realms,
    });
    Ok(file.to_string())
}

fn unfinished_game(turn: u64) -> anyhow::Result<Value> {
    Ok(json!({
        "mode": "walls", "taxes": taxes(turn)?, "turn": turn, "origin": {"kind": "free"},
        "story": {"title": format!("Realm {turn}"), "intro": null, "lesson": null},
        "moves": [2], "undone": [], "pins": [1, 3], "panel": "closed",
    }))
}

/// Like a daily puzzle's: 5 to 16 cities, with taxes under 100.
fn taxes(seed: u64) -> anyhow::Result<Vec<u32>> {
    let realm = random(5 + seed as usize % 12, false, seed)?;
    Ok(realm.taxes().iter().map(|tax| 1 + tax % 99).collect())
}
