//! Encodes and decodes every version of `progress.json`. The format has types of its own, so that
//! no change to the game changes a file. Each version has a sample in `tests/fixtures`.

mod loss;
mod names;
mod notes;
mod rescue;
mod scan;
mod streak;
mod v1;
mod v7;

pub(super) use loss::Loss;

use serde::Deserialize;

use super::Progress;

pub(super) enum Decoded {
    Whole(Progress),
    /// The file is damaged. This holds what could still be read, and how much was lost.
    Damaged(Progress, Loss),
    Newer,
}

pub(super) fn decode(bytes: &[u8]) -> Decoded {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let read = match serde_json::from_str(&text).map_or(0, |file: Versioned| file.version) {
        0 => None,
        1 => serde_json::from_str::<v1::File>(&text)
            .ok()
            .map(|file| (file.into(), 0)),
        2..=v7::VERSION => read_v7(&text),
        _ => return Decoded::Newer,
    };
    let Some((progress, entries)) = read else {
        let (progress, loss) = rescue::rescue(&text);
        return Decoded::Damaged(progress, loss);
    };
    if entries == 0 {
        return Decoded::Whole(progress);
    }
    let loss = Loss {
        entries,
        is_lower_bound: false,
    };
    Decoded::Damaged(progress, loss)
}

/// Reads a file of version 2 to 7, and counts the values that stood under unknown keys.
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
