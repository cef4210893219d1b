//! Text as the rows of a table, and what each cell holds.

use crate::level::fault::Quote;
use crate::level::list::cells::{UNREADABLE, cells, is_blank, is_quote};
use crate::level::list::{comments, looks_numeric};
use crate::text::joined;

/// What parts the cells of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Delimiter {
    Mark(u8),
    /// As in a typed table. Words side by side are then one cell, as in `New York 8`.
    Spaces,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holds {
    Nothing,
    /// Right or wrong.
    Number,
    Text,
}

pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<(Holds, String)>,
    /// Whether a `#` at its start strikes it out.
    pub is_comment: bool,
}

impl Row {
    pub(super) fn holds(&self, column: usize) -> Holds {
        self.cells.get(column).map_or(Holds::Nothing, |cell| cell.0)
    }

    pub(super) fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.1)
    }

    pub(super) fn columns(&self, holding: Holds) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&column| self.holds(column) == holding)
    }

    pub(super) fn count(&self, holding: Holds) -> usize {
        self.columns(holding).count()
    }

    pub(super) fn has(&self, holding: Holds) -> bool {
        self.columns(holding).next().is_some()
    }

    pub(super) fn filled(&self) -> usize {
        self.cells.len() - self.count(Holds::Nothing)
    }

    /// The line under a header, as in `|---|---|`.
    pub(super) fn is_rule(&self) -> bool {
        let is_dashes = |text: &str| text.chars().all(|c| "-=:+ ".contains(c));
        self.cells.iter().all(|(_, text)| is_dashes(text))
            && self.cells.iter().any(|(_, text)| text.len() > 2)
    }

    /// Its first text.
    pub(super) fn name(&self) -> &str {
        self.columns(Holds::Text)
            .next()
            .map_or("", |column| self.text(column))
    }

    pub(super) fn quote(&self) -> Quote {
        let filled = self
            .cells
            .iter()
            .map(|(_, text)| text)
            .filter(|text| !text.is_empty());
        joined(filled, ", ").as_str().into()
    }

    fn new<'a>(line: usize, texts: impl Iterator<Item = &'a str>) -> Self {
        let mut row = Self {
            line,
            cells: Vec::new(),
            is_comment: false,
        };
        for text in texts {
            let (is_set_off, text) = (text.starts_with(" #"), text.trim_matches(is_blank));
            let content = comments::content(text).trim_end_matches(is_blank);
            let is_cut = content.len() < text.len();
            if is_cut && row.cells.is_empty() && content.is_empty() {
                // `#` heads a column of the rows' numbers, such as `#1`.
                row.is_comment = !text[1..].chars().all(|c| c.is_ascii_digit());
                row.cells.push((Holds::Text, text.to_owned()));
            } else if (is_set_off || text.starts_with("# ")) && !comments::is_error(text) {
                row.cells.push((Holds::Nothing, String::new()));
                break;
            } else if is_cut && holds(content) == Holds::Number {
                row.cells.push((Holds::Number, content.to_owned()));
                break;
            } else {
                row.cells.push((holds(text), text.to_owned()));
            }
        }
        row.is_comment |= row.text(0) == "#" && row.has(Holds::Number);
        row
    }
}

fn holds(text: &str) -> Holds {
    if text.is_empty() {
        Holds::Nothing
    } else if text.bytes().all(|byte| byte.is_ascii_digit())
        || comments::is_error(text)
        || (!text.starts_with(UNREADABLE)
            && cells(text).take(5).all(|cell| looks_numeric(cell.text))
            && cells(text).next().is_some())
    {
        Holds::Number
    } else {
        Holds::Text
    }
}

/// Every row but the blank lines.
pub(super) fn rows(text: &str, delimiter: Delimiter) -> Box<dyn Iterator<Item = Row> + '_> {
    match delimiter {
        Delimiter::Mark(mark) => Box::new(delimited(text, mark)),
        Delimiter::Spaces => Box::new((1..).zip(text.lines()).filter_map(spaced)),
    }
}

fn delimited(text: &str, mark: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(mark).has_headers(false).flexible(true);
    let (mut reader, mut record) = (
        reader.from_reader(text.as_bytes()),
        csv::StringRecord::new(),
    );
    std::iter::from_fn(move || {
        // Text in memory cannot fail to be read.
        reader
            .read_record(&mut record)
            .ok()
            .filter(|&found| found)?;
        // A record's position is that of the blank lines before it.
        let start = record.position()?;
        let rest = text.bytes().skip(start.byte() as usize);
        let blanks = rest.take_while(|&byte| byte == b'\n').count();
        Some(Row::new(start.line() as usize + blanks, record.iter()))
    })
}

fn spaced((line, text): (usize, &str)) -> Option<Row> {
    // `##### Avon` is a heading, or a narrow cell and its city.
    let is_heading = text.split(' ').next().is_some_and(comments::is_hashes);
    let content = if is_heading {
        text
    } else {
        comments::content(text)
    };
    // As in `#NOM ?`.
    let content = content.replace(" ?", "?").replace(" !", "!");
    let words = content
        .split([' ', '\t'])
        .map(|word| word.trim_end_matches([',', ';']).trim_matches(is_quote));
    let mut row = Row::new(line, words.filter(|word| !word.is_empty()));
    row.is_comment |= is_heading;
    if row.has(Holds::Number) {
        row.cells.dedup_by(|(holds, word), (held, text)| {
            let joins = (*holds, *held) == (Holds::Text, Holds::Text);
            if joins {
                *text = format!("{text} {word}");
            }
            joins
        });
    }
    (!row.cells.is_empty()).then_some(row)
}
