//! What the reader assumed or passed over, each with its line.

use std::mem::discriminant;

use crate::level::fault::Quote;
use crate::text::{counted, joined, printable};

#[derive(Debug, thiserror::Error)]
pub(super) enum Note {
    #[error("skipped `{0}` as a title")]
    Title(Quote),
    #[error("skipped `{0}` as a comment")]
    Comment(Quote),
    #[error("skipped `{0}`, which has no tax")]
    NoTax(Quote),
    #[error("skipped `{0}`, which stands beside the taxes")]
    Beside(Quote),
    #[error("skipped an empty cell before `{0}`")]
    EmptyBefore(Quote),
    #[error("skipped an empty cell")]
    Empty,
    #[error("read a byte that is not UTF-8 as a space")]
    Unreadable,
    #[error("read `{0}` as two taxes")]
    TwoTaxes(Quote),
    #[error("read `{0}` as two taxes, not as one with a thousands separator")]
    NotThousands(Quote),
    #[error("read {lines} lines as one wrapped list of {taxes} taxes")]
    Wrapped { lines: usize, taxes: usize },
    #[error("left out {0}, the sum of the taxes above it")]
    Total(u64),
    #[error(
        "left out {0}, the sum of the taxes above it; if it is a tax, put them all inside [ and ]"
    )]
    BareTotal(u64),
    #[error("read {0} as a tax, though it is the sum of those above it")]
    MayBeTotal(u64),
    #[error("read {0} as a tax, though it is the count of those below it")]
    MayBeCount(u64),
    #[error("read {0} as a tax, though its row may be a wrong total")]
    MayBeNoCity(u64),
    #[error("read {0} as a tax, though its row may be a title or a header")]
    MayBeTitle(u64),
    #[error("read only the column under `{0}`, though the rows may be one list")]
    MayBeList(Quote),
    #[error("read the whole row as taxes, though `{0}` may head a table")]
    MayBeTable(Quote),
}

/// More of one kind are only counted.
const MOST_LINES_NAMED: usize = 6;

/// The first note of a kind, and the lines of all of that kind.
struct Kind {
    first: Note,
    lines: Vec<usize>,
    unnamed: usize,
}

#[derive(Default)]
pub(super) struct Notes(Vec<Kind>);

impl Notes {
    pub(super) fn add(&mut self, line: usize, note: Note) {
        let is_like = |kind: &&mut Kind| discriminant(&kind.first) == discriminant(&note);
        match self.0.iter_mut().find(is_like) {
            Some(kind) if kind.lines.len() == MOST_LINES_NAMED => kind.unnamed += 1,
            Some(kind) => kind.lines.push(line),
            None => self.0.push(Kind {
                first: note,
                lines: vec![line],
                unnamed: 0,
            }),
        }
    }

    pub(super) fn into_text(mut self) -> Vec<String> {
        self.0.sort_by_key(|kind| kind.lines[0]);
        let text = |kind: &Kind| {
            let Kind {
                first,
                lines,
                unnamed,
            } = kind;
            let mut text = format!("line {}: {first}", lines[0]);
            if lines.len() > 1 {
                text += &format!("; likewise on line {}", joined(&lines[1..], ", line "));
            }
            if *unnamed > 0 {
                text += &format!(", and {}", counted(*unnamed, "more time", "more times"));
            }
            printable(&text)
        };
        self.0.iter().map(text).collect()
    }
}
