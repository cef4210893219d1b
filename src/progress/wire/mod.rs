//! The versions of `progress.json`. Their types are their own, so that no change to the game
//! changes a file. Each version has a saved file in `tests/fixtures`.

mod names;
mod streak;
mod v1;
mod v4;

use super::Progress;

pub(super) enum Unreadable {
    Damaged,
    Newer,
}

impl From<serde_json::Error> for Unreadable {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<Progress, Unreadable> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: u64,
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match serde_json::from_str::<Versioned>(&text)?.version {
        0 => Err(Unreadable::Damaged),
        1 => serde_json::from_str::<v1::File>(&text)?.try_into(),
        2..=v4::VERSION => Ok(serde_json::from_str::<v4::File>(&text)?.into()),
        _ => Err(Unreadable::Newer),
    }
}

pub(super) fn encode(progress: &Progress) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec(&v4::File::from(progress))
}
