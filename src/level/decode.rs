//! Bytes to text.

use std::borrow::Cow;
use std::io::Read;

use super::fault::{Defect, MAX_BYTES};
use crate::text::with_line_feeds;

/// Reads to the end, or to just past the limit. `size` is a guess that spares copying.
pub(super) fn read_bounded(reader: impl Read, size: u64) -> Result<Vec<u8>, Defect> {
    if size > MAX_BYTES as u64 {
        return Err(Defect::TooLarge);
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        Err(Defect::TooLarge)
    } else {
        Ok(bytes)
    }
}

/// The text, with every line ended by LF and without the characters that take no room.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (mut text, ..) = encoding_rs::UTF_8.decode(bytes);
    if (!text.is_ascii() || text.contains('\0')) && text.contains(is_invisible) {
        text.to_mut().retain(|c| !is_invisible(c));
    }
    with_line_feeds(text)
}

/// NUL, the soft hyphen, and the marks of direction that come with a copied number.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\0' | '\u{ad}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'
    )
}
