//! `--feedback`: a file for each row, with all that an appeal needs.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::Context;

use super::sheet::{Row, rounded};
use crate::cli::check::Page;
use crate::grade::{GROUPS, Submission};
use crate::text::{printable, sentence};

/// File systems allow 255 bytes.
const MOST_NAME_BYTES: usize = 200;

/// One for each submission. They are safe on any file system, and differ even where case does not.
pub(super) fn file_names(submissions: &[Submission]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |submission: &Submission| {
        let safe = printable(&submission.name)
            .replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
        let fitting = safe
            .char_indices()
            .take_while(|it| it.0 < MOST_NAME_BYTES)
            .map(|it| it.1);
        // A name that begins otherwise would be hidden, or pass for an option or a formula.
        let lead = if safe.starts_with(char::is_alphanumeric) {
            ""
        } else {
            "_"
        };
        let stem = format!("{lead}{}", String::from_iter(fitting));
        let numbered = (2..).map(|number: usize| format!("{stem} ({number}).txt"));
        let mut names = std::iter::once(format!("{stem}.txt")).chain(numbered);
        names
            .find(|it| taken.insert(it.to_lowercase()))
            .unwrap_or_default()
    };
    submissions.iter().map(name).collect()
}

pub(super) fn write(file: &Path, row: &Row, evidence: &str) -> anyhow::Result<()> {
    let mut page = Page(format!(
        "{}: {} points\n",
        printable(&row.student),
        rounded(row.score.total())
    ));
    for ((group, (passed, cases)), points) in
        GROUPS.iter().zip(row.score.groups).zip(row.score.points())
    {
        let tally = match cases {
            0 => "no case was run".to_owned(),
            _ => format!("{passed} of {cases} cases passed"),
        };
        page.line(format_args!(
            "For {}: {} of {} points, as {tally}.",
            group.name,
            rounded(points),
            group.points
        ));
    }
    row.notes
        .iter()
        .for_each(|note| page.prose(&sentence(printable(note))));
    let text = anstream::adapter::strip_str(&format!("{}\n{evidence}", page.0)).to_string();
    // An earlier file of that name may be a link.
    let _ = fs::remove_file(file);
    fs::write(file, text).with_context(|| format!("cannot write {}", file.display()))
}
