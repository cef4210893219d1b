//! Bytes to text, whatever saved them.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::fault::{Cause, MAX_BYTES};

/// Reads to the end, or to just past the limit. `size` is a guess that spares copying.
pub(super) fn read_bounded(reader: impl Read, size: u64) -> Result<Vec<u8>, Cause> {
    if size > MAX_BYTES as u64 {
        return Err(Cause::TooLarge);
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        Err(Cause::TooLarge)
    } else {
        Ok(bytes)
    }
}

/// The text, with every line ended by LF.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    let (encoding, mark) =
        Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0));
    let bytes = &bytes[mark..];
    let text = if encoding == UTF_8 {
        utf8_or_western(bytes)?
    } else {
        encoding.decode_without_bom_handling(bytes).0
    };
    if text.contains('\0') {
        return Err(Cause::Binary);
    }
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}

/// In UTF-16 without a mark, every digit has a zero byte on the same side.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(512)];
    let mostly_zero = |side: usize| {
        sample
            .iter()
            .skip(side)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
            * 4
            > sample.len()
    };
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ => UTF_8,
    }
}

/// Bytes that are not UTF-8 are read as Windows-1252. A title in another code page then looks odd,
/// but the digits are the same in all of them.
fn utf8_or_western(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    if let Ok(text) = std::str::from_utf8(bytes) {
        return Ok(text.into());
    }
    if bytes.contains(&0) {
        return Err(Cause::Binary);
    }
    let upper_half: Vec<u8> = (0x80..=0xff).collect();
    let western: Vec<char> = WINDOWS_1252
        .decode_without_bom_handling(&upper_half)
        .0
        .chars()
        .collect();
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(
            chunk
                .invalid()
                .iter()
                .map(|byte| western[usize::from(byte & 0x7f)]),
        );
    }
    Ok(text.into())
}
