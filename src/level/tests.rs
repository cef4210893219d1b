mod campaign;
mod corpus;
mod forms;
mod layouts;
mod lessons;
mod sources;
mod swaps;
mod tables;
mod toml;

use proptest::prelude::*;

use crate::level::{Level, LevelError};

fn read(bytes: impl AsRef<[u8]>) -> Result<Level, String> {
    Level::read(bytes.as_ref(), "file", false)
        .map_err(|fault| LevelError::new("file", fault).to_string())
}

#[track_caller]
fn assert_noted(form: &str, taxes: &[u32], note: &str) {
    let level = read(form).unwrap_or_else(|error| panic!("{form:?}: {error}"));
    let notes = level.notes.concat();
    assert_eq!(level.realm.taxes(), taxes, "{form:?}");
    assert!(notes.contains(note), "{form:?}: {notes}");
}

fn utf16(text: &str, big_endian: bool) -> Vec<u8> {
    text.encode_utf16()
        .flat_map(|unit| {
            if big_endian {
                unit.to_be_bytes()
            } else {
                unit.to_le_bytes()
            }
        })
        .collect()
}

fn pick(options: &'static [&'static str]) -> impl Strategy<Value = &'static str> {
    prop::sample::select(options)
}
