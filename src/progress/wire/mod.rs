//! The versions of `progress.json`. Their types are their own, so that no change to the game
//! changes a file. Each version has a saved file in `tests/fixtures`.

mod loss;
mod names;
mod notes;
mod rescue;
mod streak;
mod v1;
mod v7;
mod wreck;

pub(super) use loss::Loss;

use serde::Deserialize;

use super::Progress;

pub(super) enum Decoded {
    Whole(Progress),
    /// With all that could still be read.
    Damaged(Progress, Loss),
    Newer,
}

pub(super) fn decode(bytes: &[u8]) -> Decoded {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let read = match serde_json::from_str(&text).map_or(0, |it: Versioned| it.version) {
        0 => None,
        1 => serde_json::from_str::<v1::File>(&text)
            .ok()
            .map(|file| (file.into(), 0)),
        2..=v7::VERSION => read_v7(&text),
        _ => return Decoded::Newer,
    };
    let (progress, loss) = match read {
        Some((progress, 0)) => return Decoded::Whole(progress),
        Some((progress, entries)) => (
            progress,
            Loss {
                entries,
                is_floor: false,
            },
        ),
        None => rescue::rescue(&text),
    };
    Decoded::Damaged(progress, loss)
}

/// Also counts the values that stood under a key which it does not know.
fn read_v7(text: &str) -> Option<(Progress, usize)> {
    let file = serde_json::from_str(text)
        .ok()
        .filter(v7::File::is_complete)?;
    let read = serde_json::to_string(&file).ok()?;
    // Comparing values is slow, and needless for a file as the game wrote it.
    let unread = if read == text.trim_end() {
        0
    } else {
        loss::unread(
            &serde_json::from_str(text).ok()?,
            &serde_json::from_str(&read).ok()?,
        )
    };
    Some((file.into(), unread))
}

pub(super) fn encode(progress: &Progress) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec(&v7::File::from(progress))
}
