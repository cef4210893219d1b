//! Splits text into lines and cells. Both are slices of the text, made only when asked for.

use super::comments;
use super::number::{Class, classify, is_blank, is_quote, is_sign, lone_number};
use crate::level::fault::{Defect, Quote};

/// The separator of a typed list or table. It stands for any gap.
pub(super) const SPACES: &str = " ";
/// The separator of a list typed as `8, 6`, where a comma between digits is part of a number.
pub(super) const TYPED_COMMAS: &str = ", ";
/// The characters that may end a cell, with one separator or another.
const ENDS: [char; 6] = [' ', '\t', '\n', ',', ';', '|'];

#[derive(Clone, Copy)]
pub(super) struct Grid<'a> {
    text: &'a str,
    first_line: usize,
    pub separator: &'static str,
}

/// A line that is not blank. A quoted cell may make it run over several lines of the file.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub separator: &'static str,
}

/// A cell that is not empty, with its place in the file.
#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    pub line: usize,
    pub column: usize,
    /// The byte offset in its line at which the cell starts, counting its quotes.
    pub start: usize,
    pub end: usize,
    pub text: &'a str,
    pub class: Class,
    pub is_quoted: bool,
}

impl Cell<'_> {
    pub(super) fn is_text(&self) -> bool {
        self.class == Class::Text
    }

    pub(super) fn value(&self) -> Result<u64, Defect> {
        match self.class {
            Class::Number(value) => Ok(value),
            _ => lone_number(self.text),
        }
    }
}

impl<'a> Grid<'a> {
    pub(super) fn of(text: &'a str, first_line: usize, separator: &'static str) -> Self {
        Self {
            text,
            first_line,
            separator,
        }
    }

    pub(super) fn above(self, number: usize) -> impl Iterator<Item = Line<'a>> {
        self.lines().take_while(move |line| line.number < number)
    }

    pub(super) fn lines(self) -> impl Iterator<Item = Line<'a>> {
        let line_end = |text: &str| memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len());
        let quotes = |text: &str| memchr::memchr_iter(b'"', text.as_bytes()).count();
        let has_quotes = memchr::memchr(b'"', self.text.as_bytes()).is_some();
        let mut rest = self.text;
        let mut number = self.first_line;
        let separator = self.separator;
        let lines = std::iter::from_fn(move || {
            let text = Some(&rest[..line_end(rest)]).filter(|_| !rest.is_empty())?;
            let mut line = Line {
                number,
                text,
                separator,
            };
            if has_quotes && quotes(text) % 2 == 1 && quotes(comments::code(text)) % 2 == 1 {
                let end = line.cells_in(rest).last().map_or(0, |cell| cell.end);
                line.text = &rest[..end + line_end(&rest[end..])];
                number += line.text.matches('\n').count();
            }
            rest = rest.get(line.text.len() + 1..).unwrap_or("");
            number += 1;
            Some(line)
        });
        lines.filter(|line| !line.text.chars().all(is_blank))
    }
}

impl<'a> Line<'a> {
    pub(super) fn cells(self) -> Cells<'a> {
        self.cells_in(comments::code(self.text))
    }

    fn cells_in(self, text: &'a str) -> Cells<'a> {
        Cells {
            line: self.number,
            length: text.len(),
            rest: text.strip_prefix('|').unwrap_or(text),
            separator: self.separator,
            width: 0,
        }
    }

    pub(super) fn quote(self) -> Quote {
        self.text.trim().into()
    }

    /// Returns the line's only cell, if the line holds nothing but digits.
    pub(super) fn plain_number(self) -> Option<Cell<'a>> {
        let cell = self.cells_in(self.text).plain_number();
        cell.filter(|cell| cell.text.len() == self.text.len())
    }

    /// Returns the spreadsheet error, such as `#####` or `#NV`, that the line starts with.
    pub(super) fn error(self) -> Option<&'a str> {
        comments::error_at(self.text.trim_start())
    }

    pub(super) fn lone_error(self) -> Option<&'a str> {
        self.error()
            .filter(|&error| error == self.text.trim_matches(ENDS))
    }

    /// Whether the line is a comment, a rule like `|---|`, or a lone `#####`, which may be a cell.
    pub(super) fn is_aside(self) -> bool {
        let text = self.text.trim_matches(is_blank);
        let is_drawn = |c: char| "-=_*:+|` ".contains(c) || ('─'..='╿').contains(&c);
        (text.len() > 2 && text.chars().all(is_drawn) && text.contains(|c| !"| ".contains(c)))
            || self.lone_error().is_some()
            || (text.starts_with(['#', '/']) && comments::code(text).is_empty())
    }
}

pub(super) struct Cells<'a> {
    line: usize,
    length: usize,
    rest: &'a str,
    separator: &'static str,
    /// How many cells have been passed, with the empty ones.
    pub width: usize,
}

impl<'a> Iterator for Cells<'a> {
    type Item = Cell<'a>;

    fn next(&mut self) -> Option<Cell<'a>> {
        self.plain_number().or_else(|| self.any_cell())
    }
}

impl<'a> Cells<'a> {
    /// Takes the next cell if it is only digits. This is the fast path for long lists.
    #[inline(always)]
    pub(super) fn plain_number(&mut self) -> Option<Cell<'a>> {
        let mut length = 0;
        let mut value = 0;
        self.rest = self.rest.strip_prefix(' ').unwrap_or(self.rest);
        for digit in self.rest.bytes().take(15).take_while(u8::is_ascii_digit) {
            length += 1;
            value = 10 * value + u64::from(digit - b'0');
        }
        let (text, after) = self.rest.split_at(length);
        let is_whole = match (after.as_bytes(), self.separator.as_bytes()) {
            ([], _) => true,
            ([next, ..], [mark]) => next == mark,
            (after, marks) => after.starts_with(marks),
        };
        (length > 0 && is_whole).then(|| self.take(text, Class::Number(value), after))
    }

    fn any_cell(&mut self) -> Option<Cell<'a>> {
        loop {
            self.skip_gap();
            self.rest.chars().next().filter(|&first| first != '\n')?;
            let quoted = self.quoted();
            let (text, after) = quoted.unwrap_or_else(|| self.unquoted());
            let text = text.trim_matches(is_blank);
            let is_quoted = quoted.is_some();
            let cell = self.take(text, classify(text), after);
            if self.separator == SPACES && text.strip_prefix(is_sign) == Some("") {
                self.width -= 1;
            } else if text.contains(|c| c != ',') {
                return Some(Cell { is_quoted, ..cell });
            }
        }
    }

    /// Moves past a cell and its separator, which `after` starts with unless the line ends.
    #[inline]
    fn take(&mut self, text: &'a str, class: Class, after: &'a str) -> Cell<'a> {
        let column = self.width;
        let start = self.length - self.rest.len();
        let is_parted = after.as_bytes().first() == self.separator.as_bytes().first();
        self.width = column + 1;
        self.rest = &after[usize::from(is_parted)..];
        Cell {
            line: self.line,
            column,
            start,
            end: self.length - after.len(),
            text,
            class,
            is_quoted: false,
        }
    }

    fn skip_gap(&mut self) {
        let is_mark = |c: char| self.separator == SPACES && matches!(c, ',' | ';' | '|');
        let is_padding = |c: char| is_blank(c) && c != '\n' && (c, self.separator) != ('\t', "\t");
        let rest = self
            .rest
            .trim_start_matches(|c| is_mark(c) || is_padding(c));
        // Among spaces, one mark parts two cells. Any more stand for empty ones.
        let marks = self.rest[..self.rest.len() - rest.len()].matches(is_mark);
        self.width = self.width + marks.skip(self.width.min(1)).count();
        self.rest = rest;
    }

    /// Returns the inside of a quoted cell and the text after it, if the cell ends with its quotes.
    fn quoted(&self) -> Option<(&'a str, &'a str)> {
        let inside = self.rest.strip_prefix(is_quote)?;
        let end = if self.rest.starts_with('"') {
            let mut quotes = inside.match_indices('"').map(|(at, _)| at);
            let mut pairs = std::iter::from_fn(|| Some((quotes.next()?, quotes.next())));
            pairs.find(|&(quote, next)| next != Some(quote + 1))?.0
        } else {
            inside.find(|c| is_quote(c) || c == '\n')?
        };
        let after = inside[end..].strip_prefix(is_quote)?;
        let after = after.trim_start_matches(|c| c == ' ' && self.separator != SPACES);
        let ends_cell = after.is_empty() || after.starts_with(ENDS);
        ends_cell.then_some((&inside[..end], after))
    }

    fn unquoted(&self) -> (&'a str, &'a str) {
        let bytes = self.rest.as_bytes();
        let mark = self.separator.as_bytes()[0];
        let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
        let is_in_number = |at: usize| at > 0 && is_digit(at - 1) && is_digit(at + 1);
        let mut ends = memchr::memchr2_iter(mark, b'\n', bytes);
        let end = match self.separator {
            SPACES => first_gap(bytes),
            TYPED_COMMAS => ends.find(|&at| bytes[at] != mark || !is_in_number(at)),
            _ => ends.next(),
        };
        let cell = &self.rest[..end.unwrap_or(bytes.len())];
        let is_gap = |c: char| c == ',' && self.separator == SPACES;
        self.rest.split_at(cell.trim_end_matches(is_gap).len())
    }
}

/// Finds the first space, tab, line feed, `;` or `|`.
/// It searches in chunks, so that looking for a kind that is absent does not scan a whole long row.
fn first_gap(bytes: &[u8]) -> Option<usize> {
    (0..)
        .step_by(256)
        .zip(bytes.chunks(256))
        .find_map(|(start, piece)| {
            let space = memchr::memchr3(b' ', b'\t', b'\n', piece);
            let mark = memchr::memchr2(b';', b'|', &piece[..space.unwrap_or(piece.len())]);
            Some(start + mark.or(space)?)
        })
}
