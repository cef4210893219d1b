//! The versions of `progress.json`. Their types are their own, so that no change to the game
//! changes a file. Each version has a saved file in `tests/fixtures`.

mod names;
mod notes;
mod rescue;
mod streak;
mod v1;
mod v6;
mod wreck;

pub(super) use rescue::Loss;

use super::Progress;

pub(super) enum Decoded {
    Whole(Progress),
    /// With all that could still be read.
    Damaged(Progress, Loss),
    Newer,
}

pub(super) fn decode(bytes: &[u8]) -> Decoded {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: u64,
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let whole = match serde_json::from_str(&text).map_or(0, |it: Versioned| it.version) {
        0 => None,
        1 => serde_json::from_str::<v1::File>(&text)
            .ok()
            .map(Progress::from),
        2..=v6::VERSION => serde_json::from_str::<v6::File>(&text)
            .ok()
            .filter(v6::File::is_complete)
            .map(Progress::from),
        _ => return Decoded::Newer,
    };
    whole.map_or_else(|| rescue::rescue(&text), Decoded::Whole)
}

pub(super) fn encode(progress: &Progress) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec(&v6::File::from(progress))
}
