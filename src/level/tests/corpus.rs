//! The frozen reader: each input of `corpus.txt`, with its exact taxes and note, or its error.

use super::read;
use crate::text::joined;

#[test]
fn every_input_reads_as_it_is_recorded() {
    let record = |line: &str| {
        let result = match read(line.replace('↵', "\n").replace('→', "\t")) {
            Ok(level) => format!(
                "[{}] {}",
                joined(level.realm.taxes(), " "),
                level.notes.concat()
            ),
            Err(error) => error,
        };
        format!("{line}\n    {}", result.trim_end())
    };
    let records = include_str!("corpus.txt").lines().map(record);
    insta::assert_snapshot!("corpus", joined(records, "\n"));
}

#[test]
fn taxes_below_the_limit_of_rows_are_refused_for_that() {
    let below = |rows: usize| read("A title\n".repeat(rows) + "8 6 2");
    assert_eq!(below(999).unwrap().realm.taxes(), [8, 6, 2]);
    let error = below(1_000).err().unwrap();
    assert!(
        error.contains("line 1001: no taxes start within the limit of 1,000 rows"),
        "{error}"
    );
}
