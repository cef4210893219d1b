//! The top of a file as titles, a header and rows, and whether that makes it a table.
//! What is not found to be one is read as a list, which refuses any text below its titles.

use std::cmp::Reverse;

use super::rows::{Delimiter, Holds, Row, rows};
use crate::level::list::cells::{cells, is_opening};
use crate::level::list::{comments, lone_number, looks_numeric, words};

const SAMPLE_BYTES: usize = 32 << 10;
const SAMPLE_ROWS: usize = 200;
/// Commas come last, because they also stand inside the numbers and names of the others.
const MARKS: [u8; 4] = *b"\t;|,";
/// With fewer rows, a lone word beside a number is as likely a slip in a list as a remark.
const FEWEST_ROWS_WITH_A_REMARK: usize = 4;

pub(in crate::level::list) struct Top {
    pub(super) delimiter: Delimiter,
    pub(super) titles: Vec<Row>,
    pub(super) header: Option<Row>,
    /// The first rows below them that hold a number.
    pub(super) data: Vec<Row>,
}

pub(in crate::level::list) fn find(text: &str) -> Option<Top> {
    let end = (0..=SAMPLE_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end))?;
    let sample = &text[..end];
    let is_plain = |byte: u8| byte.is_ascii_digit() || b" \t\n,;".contains(&byte);
    let opens_a_list = |line: &str| {
        line.trim_start().starts_with(is_opening)
            && cells(line)
                .next()
                .is_none_or(|cell| looks_numeric(cell.text))
    };
    if sample.bytes().all(is_plain) || sample.lines().any(opens_a_list) {
        return None;
    }
    let marks = MARKS
        .into_iter()
        .filter(|mark| sample.as_bytes().contains(mark));
    // A space is a true delimiter where quotes hold each cell together.
    let quotes_words = |line: &str| {
        line.contains("\" \"") && comments::content(line).contains(char::is_alphabetic)
    };
    let marks = marks.chain(sample.lines().any(quotes_words).then_some(b' '));
    let delimited = marks.filter_map(|mark| Top::of(sample, Delimiter::Mark(mark)));
    let best = delimited.min_by_key(|top| Reverse((top.names_tax(), top.data.len())));
    best.or_else(|| Top::of(sample, Delimiter::Spaces))
}

impl Top {
    fn of(sample: &str, delimiter: Delimiter) -> Option<Self> {
        let rows = rows(sample, delimiter).take(SAMPLE_ROWS);
        let mut titles: Vec<Row> = rows
            .filter(|row| !row.is_comment && !row.is_rule())
            .collect();
        let tax_header = tax_header(&titles, delimiter);
        let is_data = |row: &Row| row.has(Holds::Number) && !is_numbered_title(row);
        let first = tax_header
            .map(|index| index + 1)
            .or_else(|| titles.iter().position(is_data))?;
        let mut data = titles.split_off(first);
        let has_rows = data.iter().any(|row| row.filled() > 1);
        data.retain(|row| row.has(Holds::Number));
        let header = match tax_header {
            Some(_) => titles.pop(),
            None => take_header(&mut titles, &data),
        };
        let top = Self {
            delimiter,
            titles,
            header,
            data,
        };
        // Taxes that are all written as `8 gold` are still best refused as a table's.
        (if top.data.is_empty() {
            has_rows
        } else {
            top.is_table()
        })
        .then_some(top)
    }

    pub(super) fn is_spaced(&self) -> bool {
        self.delimiter == Delimiter::Spaces
    }

    pub(super) fn names_tax(&self) -> bool {
        self.header.as_ref().is_some_and(heads_taxes)
    }

    fn is_table(&self) -> bool {
        let (mixed, plain): (Vec<&Row>, Vec<&Row>) =
            self.data.iter().partition(|row| row.has(Holds::Text));
        if plain.iter().any(|row| self.is_a_list(row, &mixed)) || self.is_lined_up_with_tabs() {
            return false;
        }
        if mixed.is_empty() {
            return self.is_grid();
        }
        if self.is_spaced() {
            // `tax: 8` above `id: 2` is a record, not two cities.
            let is_record = mixed.iter().any(|row| words::is_tax(row.text(0)));
            return mixed.len() > plain.len().max(usize::from(!self.names_tax())) && !is_record;
        }
        let in_cells = self.data.iter().filter(|row| row.cells.len() > 1).count();
        match self.header {
            Some(_) => 2 * in_cells > self.data.len() || self.has_one_column(),
            None if mixed.len() > plain.len().max(1) => true,
            None => self.data.len() >= FEWEST_ROWS_WITH_A_REMARK && self.has_one_column(),
        }
    }

    /// Several numbers, and some of them outside the table's columns.
    fn is_a_list(&self, row: &Row, mixed: &[&Row]) -> bool {
        let has_column = |column: usize| {
            let is_named = |header: &Row| column == 0 || header.holds(column) != Holds::Nothing;
            self.header.as_ref().is_some_and(is_named)
                || mixed.iter().any(|row| row.holds(column) == Holds::Number)
        };
        let first = row.text(0);
        match row.count(Holds::Number) {
            1 => {
                cells(first).nth(1).is_some()
                    && !first.starts_with('#')
                    && lone_number(first).is_err()
            }
            _ => !row.columns(Holds::Number).all(has_column),
        }
    }

    /// Only its header can make a table of nothing but numbers.
    fn is_grid(&self) -> bool {
        let Some(header) = &self.header else {
            return false;
        };
        let rows = || self.data.iter().filter(|row| row.count(Holds::Number) > 1);
        let is_delimited = !self.is_spaced();
        match rows().count() {
            0 => {
                is_delimited
                    && header.filled() > 1
                    && self.has_one_column()
                    && self.data[0].cells.len() > 1
            }
            // `city,tax` heads one city, but `Taxes, west to east` heads a list.
            1 => {
                is_delimited
                    && self.names_tax()
                    && self.data.len() == 1
                    && !header.cells.iter().any(|(_, text)| text.contains(' '))
            }
            _ => {
                (is_delimited && self.names_tax())
                    || rows().all(|row| row.filled() >= header.filled())
            }
        }
    }

    fn has_one_column(&self) -> bool {
        let first = || self.data[0].columns(Holds::Number);
        first().count() == 1
            && self
                .data
                .iter()
                .all(|row| row.columns(Holds::Number).eq(first()))
    }

    /// Typed with as many tabs as each name needs, which makes it a table of spaces.
    fn is_lined_up_with_tabs(&self) -> bool {
        let rows = || self.header.iter().chain(&self.data);
        self.delimiter == Delimiter::Mark(b'\t')
            && rows().all(|row| row.filled() == 2)
            && rows().any(|row| row.cells.len() != self.data[0].cells.len())
    }
}

pub(super) fn tax_columns(header: &Row) -> impl Iterator<Item = usize> {
    (0..header.cells.len()).filter(|&column| words::is_tax(header.text(column)))
}

/// `Taxes,,` is only a title that a spreadsheet has padded, and `tax,8,6` a row.
fn heads_taxes(row: &Row) -> bool {
    tax_columns(row).any(|column| column > 0 || row.count(Holds::Text) > 1)
}

/// It may stand below a line or two like `Year,2026`.
fn tax_header(rows: &[Row], delimiter: Delimiter) -> Option<usize> {
    let mut numbered = (0..rows.len()).filter(|&index| rows[index].has(Holds::Number));
    (0..numbered.nth(2).unwrap_or(rows.len())).rfind(|&index| {
        let (row, below) = (&rows[index], &rows[index + 1..]);
        // With spaces for a delimiter, any title that holds the word would be one.
        let is_kept = |column: usize| below.iter().any(|row| row.holds(column) == Holds::Number);
        let is_title = delimiter == Delimiter::Spaces
            && (row.has(Holds::Number) || !tax_columns(row).any(is_kept));
        heads_taxes(row) && !is_title
    })
}

/// `Level 3` or `5 cities`
pub(super) fn is_numbered_title(row: &Row) -> bool {
    let label = row.text(0).rsplit(' ').next();
    let is_labelled = row.holds(1) == Holds::Number && label.is_some_and(words::is_numbering);
    row.filled() == 2 && (is_labelled || words::is_counted(row.text(1)))
}

/// Of the last titles that are as wide as the data, the one with most names.
/// Those below it become rows.
fn take_header(titles: &mut Vec<Row>, data: &[Row]) -> Option<Row> {
    let widths = || data.iter().map(|row| row.cells.len());
    let widths = widths().min()?.max(2)..=widths().max()?;
    let is_as_wide = |row: &&Row| !row.has(Holds::Number) && widths.contains(&row.cells.len());
    let names = |row: &Row| {
        let is_name = |c: char| c.is_alphabetic() || !c.is_ascii();
        row.cells
            .iter()
            .filter(|(_, text)| text.contains(is_name))
            .count()
    };
    let run = titles.iter().rev().take_while(is_as_wide).count();
    let fullest = (titles.len() - run..titles.len())
        .rev()
        .max_by_key(|&index| names(&titles[index]))?;
    titles.truncate(fullest + 1);
    titles.pop_if(|row| 2 * names(row) >= row.filled().max(1))
}
