//! Bytes to text.

use std::io::Read;

use super::fault::{Defect, MAX_BYTES};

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
