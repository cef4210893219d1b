//! Known taxes, written in random layouts, with and without one spoilt cell.

use proptest::prelude::*;

use super::{pick, read, utf16};
use crate::oracle;
use crate::text::joined;

const NAMES: [&str; 7] = [
    "Twin Cities",
    "Avon",
    "Köln",
    "Тверь",
    "京都",
    "St. Ely",
    "N",
];
/// `%` stands for the tax.
const SPOILT: [&str; 23] = [
    "",
    "#####",
    "###",
    "#NV",
    "#N/A",
    "#SPILL!",
    "#ЗНАЧ!",
    "#¡VALOR!",
    "#HIÁNYZIK",
    "#溢出!",
    "#NOM ?",
    "Err:502",
    "n/a",
    "?",
    "-",
    "l2",
    "%x",
    "%k",
    "%.5",
    "-%",
    "about %",
    "% gold",
    "eight",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Row,
    Wrapped,
    Column,
    Named(&'static str),
    /// Its columns: `n` names, `t` taxes, `r` remarks in some rows, `0` or `1` an index from there.
    Table(&'static str),
    /// One row under the names, with or without a label.
    Sideways(bool),
}

#[derive(Clone, Debug)]
struct Layout {
    shape: Shape,
    separator: &'static str,
    title: &'static str,
    /// What heads the taxes, if anything does.
    header: &'static str,
    /// How a tax is written.
    money: &'static str,
    /// The names of the rows, or the columns, that follow a sheet's last city.
    footers: &'static [&'static str],
    is_quoted: bool,
}

/// A layout's text, and the line of each tax.
struct Written {
    text: String,
    lines: Vec<usize>,
}

fn layouts(separators: &'static [&'static str]) -> impl Strategy<Value = Layout> {
    let named = pick(&[
        "cities = [%]",
        "{\"taxes\": [%]}",
        "int[] a = {\n%\n};",
        "x <- c(%)",
    ]);
    let columns = pick(&[
        "nt", "tn", "ntr", "tr", "tnr", "1nt", "1t", "0t", "0nt", "n1t",
    ]);
    let shape = prop_oneof![
        2 => prop::sample::select(&[Shape::Row, Shape::Wrapped, Shape::Column][..]),
        1 => named.prop_map(Shape::Named),
        1 => any::<bool>().prop_map(Shape::Sideways),
        4 => columns.prop_map(Shape::Table),
    ];
    let titles = pick(&[
        "",
        "Coastal realm\n\n",
        "Level 3\n",
        "# 1, 2, 3\n",
        "Saved 2026-12-25 10:30\n",
    ]);
    let footers: &[&[&str]] = &[
        &[],
        &[],
        &[""],
        &["Total"],
        &["Итого"],
        &["Par"],
        &["Average"],
        &["Summe", "Mean"],
    ];
    let parts = (
        (shape, pick(separators), titles),
        pick(&["", "tax", "TAXES", "Tax (EUR)", "Steuer"]),
        pick(&["%", "%", "%.0", "$%", "% €", " $ %.00 ", "%,00 €"]),
        (prop::sample::select(footers), any::<bool>()),
    );
    parts.prop_map(
        |((shape, separator, title), header, money, (footers, is_quoted))| {
            let is_code = matches!(shape, Shape::Named(_));
            let is_quoted = is_quoted && separator.len() == 1 && !is_code;
            // A spreadsheet would not leave a separator inside a bare cell.
            let is_split = money.contains(',') && !is_quoted && ", ".contains(separator);
            Layout {
                shape,
                separator: if is_code { ", " } else { separator },
                title,
                header,
                money: if is_code || is_split { "%" } else { money },
                footers,
                is_quoted,
            }
        },
    )
}

impl Layout {
    fn row<'a>(&self, cells: impl IntoIterator<Item = &'a str>) -> String {
        let quote = if self.is_quoted { "\"" } else { "" };
        let cells = cells
            .into_iter()
            .map(|cell| format!("{quote}{cell}{quote}"));
        joined(cells, self.separator) + "\n"
    }

    fn table_row(&self, columns: &str, [name, tax, remark, number]: [&str; 4]) -> String {
        self.row(columns.chars().map(|column| match column {
            'n' => name,
            't' => tax,
            'r' => remark,
            _ => number,
        }))
    }

    /// Writes the taxes in this layout, with the one at `spoilt`'s position in another form.
    fn write(&self, taxes: &[u32], spoilt: Option<(usize, &str)>) -> Written {
        let cell = |(at, tax): (usize, &u32)| {
            let form = spoilt
                .filter(|spoilt| spoilt.0 == at)
                .map_or(self.money, |spoilt| spoilt.1);
            let margin = if self.money.starts_with(' ') { " " } else { "" };
            format!(
                "{margin}{}",
                form.trim_start().replace('%', &tax.to_string())
            )
        };
        let cells = Vec::from_iter(taxes.iter().enumerate().map(cell));
        let cells = Vec::from_iter(cells.iter().map(String::as_str));
        // A spreadsheet does not add up text.
        let sum = taxes.iter().sum::<u32>() - spoilt.map_or(0, |spoilt| taxes[spoilt.0]);
        let figure = |name: &&str| match *name {
            "Par" => (sum / 3).to_string(),
            "Average" | "Mean" => format!("{:.1}", f64::from(sum) / taxes.len() as f64),
            _ => sum.to_string(),
        };
        let figures = Vec::from_iter(self.footers.iter().map(figure));
        let footers = self.footers.iter().copied().zip(&figures);
        let name = |at: usize| NAMES[at % NAMES.len()];

        let mut text = self.title.to_owned();
        let mut lines = Vec::new();
        let mut add = |row: String, taxes: usize| {
            lines.extend(vec![1 + text.matches('\n').count(); taxes]);
            text += &row;
        };
        match self.shape {
            Shape::Named(form) => {
                let (start, end) = form.split_once('%').unwrap();
                add(start.to_owned(), 0);
                add(cells.join(self.separator) + end, cells.len());
            }
            Shape::Table(columns) => {
                if !self.header.is_empty() {
                    add(
                        self.table_row(columns, ["city", self.header, "note", "no"]),
                        0,
                    );
                }
                for (at, cell) in cells.iter().enumerate() {
                    let remark = ["the old capital", "", "port"][at % 3];
                    let number = (at + usize::from(columns.contains('1'))).to_string();
                    add(
                        self.table_row(columns, [name(at), cell, remark, &number]),
                        1,
                    );
                }
                for (name, figure) in footers {
                    let other = if columns.contains('n') { "" } else { name };
                    add(self.table_row(columns, [name, figure, other, other]), 0);
                }
            }
            Shape::Sideways(has_label) => {
                let label = has_label.then_some(("City", "Gold"));
                let cities = (0..).map(name).zip(cells.iter().copied());
                let footers = footers.filter(|footer| !footer.0.is_empty());
                let footers = footers.map(|(name, figure)| (name, figure.as_str()));
                let columns = label.into_iter().chain(cities).chain(footers);
                let (names, values): (Vec<_>, Vec<_>) = columns.unzip();
                add(self.row(names), 0);
                add(self.row(values), cells.len());
            }
            Shape::Row | Shape::Wrapped | Shape::Column => {
                if !self.header.is_empty() {
                    add(format!("{}\n", self.header), 0);
                }
                let width = match self.shape {
                    Shape::Row => cells.len(),
                    Shape::Wrapped => 4,
                    _ => 1,
                };
                for cells in cells.chunks(width) {
                    add(self.row(cells.iter().copied()), cells.len());
                }
            }
        }
        Written { text, lines }
    }
}

impl Written {
    /// Reads the text back, and returns the taxes and the note, or else no taxes and the error.
    fn read(&self, form: u8) -> (Option<Vec<u32>>, String) {
        let text = &self.text;
        let bytes = match form {
            0 => text.clone().into(),
            1 => format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
            _ => utf16(&format!("\u{feff}{text}"), form == 2),
        };
        match read(bytes) {
            Ok(level) => {
                let said = level.notes.concat() + &level.complaint().unwrap_or_default();
                (Some(level.realm.taxes().into()), said)
            }
            Err(error) => (None, error),
        }
    }

    /// Whether the note starts with anything but the count and the lines of the true taxes.
    fn differs_from(&self, note: &str) -> bool {
        let first = self.lines[0];
        let last = self.lines[self.lines.len() - 1];
        let lines = if first == last {
            format!("line {first}")
        } else {
            format!("lines {first} to {last}")
        };
        let reading = note.split(';').next().unwrap();
        let count = format!("{} taxes from", self.lines.len());
        let agrees = reading.starts_with(&count) && reading.contains(&lines);
        !note.is_empty() && !agrees
    }
}

fn names_line(said: &str, line: usize) -> bool {
    let mut places = said.split("line ").skip(1);
    places.any(|rest| rest.split(|c: char| !c.is_ascii_digit()).next() == Some(&line.to_string()))
}

/// Generates taxes too many to be one row and its answer, and too large to be a count or an index.
fn taxes() -> impl Strategy<Value = Vec<u32>> {
    let of = |taxes| prop::collection::vec(taxes, 6..14);
    prop_oneof![of(14..100u32), of(1_000..30_001u32)]
}

proptest! {
    #![proptest_config(oracle::seeded(6_000))]

    #[test]
    fn a_layout_with_marks_between_its_cells_gives_its_taxes(
        taxes in taxes(),
        layout in layouts(&[",", ", ", ";", "\t", " | "]),
        form in 0..4u8,
    ) {
        let written = layout.write(&taxes, None);
        let (found, said) = written.read(form);
        prop_assert_eq!(found, Some(taxes), "{}\n{}", written.text, said);
        if matches!(layout.shape, Shape::Table(_) | Shape::Sideways(_)) {
            prop_assert!(!said.is_empty() && !written.differs_from(&said), "{}\n{}", written.text, said);
        }
    }

    #[test]
    fn a_spoilt_cell_is_named(
        taxes in taxes(),
        layout in layouts(&[",", ", ", ";", "\t"]),
        (spoilt, place) in (pick(&SPOILT[1..]), 0..13usize),
        form in 0..4u8,
    ) {
        // At the very top it may pass for a header.
        let place = 1 + place % (taxes.len() - 1);
        let written = layout.write(&taxes, Some((place, spoilt)));
        let (_, said) = written.read(form);
        prop_assert!(names_line(&said, written.lines[place]), "{}\n{}", written.text, said);
    }

    #[test]
    fn no_layout_is_misread_in_silence(
        taxes in taxes(),
        layout in layouts(&[",", ", ", ";", "\t", " ", "  "]),
        spoilt in prop::option::weighted(0.7, (prop_oneof![Just(0), 0..14usize], pick(&SPOILT))),
        form in 0..4u8,
    ) {
        let spoilt = spoilt.map(|(place, cell)| (place % taxes.len(), cell));
        let written = layout.write(&taxes, spoilt);
        let mut in_file = taxes;
        if let Some((place, "")) = spoilt {
            in_file.remove(place);
        }
        let (found, said) = written.read(form);
        let is_fair = match found {
            Some(found) => found == in_file || written.differs_from(&said),
            None => said.starts_with("file: line "),
        };
        prop_assert!(is_fair, "{}\n{}", written.text, said);
    }
}
