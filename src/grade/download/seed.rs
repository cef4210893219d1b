//! Draws the exam's seed from a download. A change here changes the exam of every past download.

use std::io::Read;

use super::members::Member;

/// Only this much of each file is read, so that a large download costs little.
const MOST_BYTES: u64 = 65_536;

/// Hashes the path, size and first bytes of each file, in any order and under any wrapping folders.
pub(super) fn of(members: &[Member]) -> u64 {
    let files = Vec::from_iter(members.iter().filter(|member| member.is_file()));
    let mut wrappers = files.first().map_or(&[][..], |file| file.folder());
    while !files.iter().all(|file| file.folder().starts_with(wrappers)) {
        wrappers = &wrappers[..wrappers.len() - 1];
    }
    let mut hashes = Vec::from_iter(files.iter().map(|file| of_file(file, wrappers.len())));
    hashes.sort_unstable();
    fnv_1a(hashes.into_iter().flat_map(u64::to_le_bytes)) % 1_000_000_000
}

fn of_file(file: &Member, wrappers: usize) -> u64 {
    // Names beyond ASCII are left out, since file systems and zip tools spell them differently.
    let names = file.path[wrappers..].iter().filter(|name| name.is_ascii());
    let mut bytes = Vec::from_iter(names.flat_map(|name| name.bytes().chain([b'/'])));
    // A file that cannot be read counts as far as it can. Its student's row tells why.
    let _ = file.read_with(|contents, size| {
        bytes.extend(size.to_le_bytes());
        contents.take(MOST_BYTES).read_to_end(&mut bytes)?;
        Ok(())
    });
    fnv_1a(bytes)
}

fn fnv_1a(bytes: impl IntoIterator<Item = u8>) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, step)
}
