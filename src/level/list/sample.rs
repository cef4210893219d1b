//! Samples the first rows of a file, and chooses its separator from them.

use super::grid::{Grid, SPACES, TYPED_COMMAS};
use super::number::{Class, is_grouped, lone_number};
use super::row::{MOST_CELLS, Row, is_index};
use crate::level::fault::MOST_ROWS;

const MOST_ROWS_OF_NUMBERS: usize = 50;
/// How many more numbers a sampled row may have than all the rows above it have cells.
/// A row that long is a list, whatever follows.
const MOST_NUMBERS_BEYOND: usize = 32;
/// How many bytes at the start of each line are searched for a separator.
const LONGEST_FIRST_CELL: usize = 4_096;
/// The separators to try, in order. Commas come last, as they also stand in numbers and names.
const MARKS: [&str; 4] = ["\t", ";", "|", ","];

pub(super) struct Sample<'a> {
    pub grid: Grid<'a>,
    /// The first rows, without comments and empty rows.
    pub rows: Vec<Row<'a>>,
}

impl<'a> Sample<'a> {
    /// Samples the text with the first separator that reveals enough numbers, or else with spaces.
    pub(super) fn of(text: &'a str, first_line: usize) -> Self {
        let with = |separator| Self::with(Grid::of(text, first_line, separator));
        let spaced = with(SPACES);
        let lines = spaced.rows.iter().map(|row| row.line.text.as_bytes());
        let starts = lines.map(|line| &line[..line.len().min(LONGEST_FIRST_CELL)]);
        let unquoted = starts.flat_map(|start| start.split(|&byte| byte == b'"').step_by(2));
        let is_used = |mark: &&str| {
            unquoted
                .clone()
                .any(|part| part.contains(&mark.as_bytes()[0]))
        };
        let mut marked = Vec::from_iter(MARKS.into_iter().filter(is_used).map(with));
        marked.retain(|sample| sample.has_columns() || sample.is_all_parted());
        let most = marked.iter().chain([&spaced]).map(Self::score).max();
        let found = marked
            .iter()
            .position(|sample| Some(2 * sample.score()) >= most);
        let found = found.or_else(|| marked.iter().position(Self::is_all_parted));
        let chosen = found.map_or(spaced, |at| marked.swap_remove(at));
        chosen.better_separator().map_or(chosen, with)
    }

    fn with(grid: Grid<'a>) -> Self {
        let mut rows = Vec::new();
        let mut numbered = 0;
        let mut cells = 0;
        for line in grid.lines().filter(|line| !line.is_aside()).take(MOST_ROWS) {
            let row = Row::of(line, cells + MOST_NUMBERS_BEYOND);
            numbered += row.numbers.min(1);
            cells += row.cells.len();
            rows.extend(Some(row).filter(|row| !row.cells.is_empty()));
            if numbered == MOST_ROWS_OF_NUMBERS || cells > 2 * MOST_CELLS {
                break;
            }
        }
        Self { grid, rows }
    }

    /// Counts the rows that have a cell of one number. With spaces, a list's titles do not count.
    fn score(&self) -> usize {
        let counts = |row: &&Row| {
            if row.is_spaced() {
                row.numbers > 0 && !row.is_caption()
            } else {
                row.number_cells().any(|cell| cell.class != Class::Several)
            }
        };
        let starts_list = |row: &Row| row.is_spaced() && !row.is_title();
        let start = self.rows.iter().position(starts_list).unwrap_or(0);
        self.rows[start..].iter().filter(counts).count()
    }

    /// Whether the separator parts columns, and does not just indent lines or punctuate a title.
    fn has_columns(&self) -> bool {
        let is_parted = |row: &Row| row.width > 1 && row.numbers > 0;
        let last = self.rows.last().map_or(0, Row::end);
        let is_wide = |row: &Row| row.cells.len() > 1 || row.end() > last;
        self.rows.iter().any(is_parted) && self.rows.iter().any(is_wide)
    }

    /// Whether all rows below the titles have text and a separator, as `City,Gold↵Avon,8 gold` has.
    fn is_all_parted(&self) -> bool {
        let mut rows = self.rows.iter().skip_while(|row| row.cells.len() == 1);
        rows.clone().count() > 1 && rows.all(|row| row.width > 1 && row.label.is_some())
    }

    /// Whether every comma groups digits, as in `Avon 1,200` but not in `Town 1,800↵Town 2,600`.
    fn has_commas_only_in_numbers(&self) -> bool {
        let is_parted = |row: &&Row| row.cells.len() > 1 && !row.is_phrase();
        let rows = Vec::from_iter(self.rows.iter().filter(is_parted));
        let is_typed = |row: &&Row| {
            let mut words = row.line.text.split_whitespace();
            row.label.is_some() && words.all(|word| !word.contains(',') || is_grouped(word))
        };
        let stem = |row: &Row<'a>| row.cells[0].text.trim_end_matches(char::is_numeric);
        let is_series = rows.len() > 1
            && rows.iter().all(|row| stem(row) == stem(rows[0]))
            && is_index(rows.iter().map(|row| &row.cells[0]));
        !rows.is_empty() && rows.iter().all(is_typed) && !is_series
    }

    /// Suggests another separator where tabs only line a table up, or commas may be inside numbers.
    ///
    /// `Avon 1,200↵Bree 4,500` has commas, but its separator is the space.
    fn better_separator(&self) -> Option<&'static str> {
        let parted = self.rows.iter().filter(|row| row.cells.len() > 1);
        let (named, mut lists): (Vec<_>, Vec<_>) = parted.partition(|row| row.label.is_some());
        let is_lined_up =
            |row: &&Row| row.cells.len() == named[0].cells.len() && row.get(0).is_some();
        let is_ragged = lists.is_empty() && named.iter().any(|row| row.end() != named[0].end());
        let headers = named.iter().filter(|row| !row.is_phrase());
        let widest = headers.map(|row| row.width).max();
        lists.retain(|row| Some(row.width) > widest);
        let is_one_number = |row: &&Row| self.rows.len() > 1 && lone_number(row.line.text).is_ok();
        let mut cells = self.rows.iter().flat_map(|row| &row.cells);
        let is_mixed = !lists.is_empty() && cells.any(|cell| cell.class == Class::Several);
        match self.grid.separator {
            "\t" if is_ragged && named.iter().all(is_lined_up) => Some(SPACES),
            "," if self.has_commas_only_in_numbers() => Some(SPACES),
            "," if is_mixed || lists.iter().any(is_one_number) => Some(SPACES),
            "," if lists.iter().any(|row| row.line.text.contains(TYPED_COMMAS)) => {
                Some(TYPED_COMMAS)
            }
            _ => None,
        }
    }
}
