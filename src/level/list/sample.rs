//! The first rows of a grid, and the choice of its separator, which is made from them.

use super::grid::{Grid, SPACES, TYPED_COMMAS};
use super::number::{Class, is_grouped, lone_number};
use super::row::{MOST_CELLS, Row, is_index};
use crate::level::fault::MOST_ROWS;

const MOST_ROWS_OF_NUMBERS: usize = 50;
/// So many more numbers than any row above has cells are a list, whatever follows them.
const MOST_NUMBERS_BEYOND: usize = 32;
/// In bytes. A mark that comes only later in its line is no separator.
const LONGEST_FIRST_CELL: usize = 4_096;
/// Commas come last, because they also stand inside the numbers and names of the others.
const MARKS: [&str; 4] = ["\t", ";", "|", ","];

pub(super) struct Sample<'a> {
    pub grid: Grid<'a>,
    /// Those that have a cell.
    pub rows: Vec<Row<'a>>,
}

impl<'a> Sample<'a> {
    /// With the first mark that lays bare most of the numbers, or else with spaces.
    pub(super) fn of(text: &'a str, first_line: usize) -> Self {
        let with = |separator| Self::with(Grid::of(text, first_line, separator));
        let spaced = with(SPACES);
        let lines = spaced.rows.iter().map(|row| row.line.text.as_bytes());
        let starts = lines.map(|line| &line[..line.len().min(LONGEST_FIRST_CELL)]);
        let unquoted = starts.flat_map(|start| start.split(|&byte| byte == b'"').step_by(2));
        let is_used = |mark: &&str| unquoted.clone().any(|it| it.contains(&mark.as_bytes()[0]));
        let mut marked = Vec::from_iter(MARKS.into_iter().filter(is_used).map(with));
        marked.retain(|it| it.has_columns() || it.is_all_parted());
        let most = marked.iter().chain([&spaced]).map(Self::score).max();
        let found = marked.iter().position(|it| Some(2 * it.score()) >= most);
        let found = found.or_else(|| marked.iter().position(Self::is_all_parted));
        let chosen = found.map_or(spaced, |at| marked.swap_remove(at));
        chosen.better_separator().map_or(chosen, with)
    }

    fn with(grid: Grid<'a>) -> Self {
        let mut rows = Vec::new();
        let mut numbered = 0;
        let mut cells = 0;
        for line in grid.lines().filter(|it| !it.is_aside()).take(MOST_ROWS) {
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

    /// How many rows have a cell that is one number. Among spaces, the titles of a list may too.
    fn score(&self) -> usize {
        let counts = |row: &&Row| {
            if row.is_spaced() {
                row.numbers > 0 && !row.is_caption()
            } else {
                row.number_cells().any(|cell| cell.class != Class::Several)
            }
        };
        let start = self
            .rows
            .iter()
            .position(|row| row.is_spaced() && !row.is_title());
        self.rows[start.unwrap_or(0)..]
            .iter()
            .filter(counts)
            .count()
    }

    /// The mark does more than indent the lines, or punctuate a title.
    fn has_columns(&self) -> bool {
        let is_parted = |row: &Row| row.width > 1 && row.numbers > 0;
        let last = self.rows.last().map_or(0, Row::end);
        let is_wide = |row: &Row| row.cells.len() > 1 || row.end() > last;
        self.rows.iter().any(is_parted) && self.rows.iter().any(is_wide)
    }

    /// A header and rows, even if no cell is a number: `City,Gold` above `Avon,8 gold`.
    fn is_all_parted(&self) -> bool {
        let mut rows = self.rows.iter().skip_while(|row| row.cells.len() == 1);
        rows.clone().count() > 1 && rows.all(|row| row.width > 1 && row.label.is_some())
    }

    /// As in `Avon 1,200` or `1,200 gold`, but not in `Town 1,800↵Town 2,600`.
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

    /// Tabs may only line a table up. A comma may be inside a number, unless a header has one too.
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
