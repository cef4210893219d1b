//! Known taxes, written in random layouts, with and without one spoilt cell.

use proptest::prelude::*;

use super::{pick, read, utf16};
use crate::oracle;

const NAMES: [&str; 6] = ["Avon", "New Bree", "Köln", "Тверь", "京都", "St. Ely"];
const SPOILT: [&str; 22] = [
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
    "8x",
    "8.5",
    "-8",
    "about 8",
    "8 gold",
    "eight",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Row,
    Wrapped,
    Column,
    Named(&'static str),
    Table,
}

#[derive(Clone, Debug)]
struct Layout {
    shape: Shape,
    separator: &'static str,
    title: &'static str,
    /// What heads the taxes, if anything does.
    header: &'static str,
    /// Of a table: `n` names, `t` taxes, `r` remarks in some rows, `i` the rows' numbers.
    columns: &'static str,
    total: Option<&'static str>,
    is_quoted: bool,
}

fn layouts() -> impl Strategy<Value = Layout> {
    let names = pick(&[
        "cities = [L]",
        "{\"taxes\": [L]}",
        "int[] a = {\nL\n};",
        "x <- c(L)",
    ]);
    let shape = prop_oneof![
        1 => prop::sample::select(&[Shape::Row, Shape::Wrapped][..]),
        1 => Just(Shape::Column),
        1 => names.prop_map(Shape::Named),
        4 => Just(Shape::Table),
    ];
    let parts = (
        shape,
        pick(&[",", ", ", ";", "\t", " "]),
        pick(&[
            "",
            "Coastal realm\n\n",
            "Level 3\n",
            "# 1, 2, 3\n",
            "Saved 2026-12-25 10:30\n",
        ]),
        pick(&["", "tax", "TAXES", "Steuer"]),
        pick(&["nt", "tn", "ntr", "tr", "tnr", "int", "it"]),
        prop::option::of(pick(&["", "Total", "Summe", "Итого"])),
        any::<bool>(),
    );
    let layouts = parts.prop_map(
        |(shape, separator, title, header, columns, total, is_quoted)| Layout {
            shape,
            separator: if matches!(shape, Shape::Named(_)) {
                ", "
            } else {
                separator
            },
            title,
            header: if columns.contains('i') { "Tax" } else { header },
            columns,
            total: total
                .filter(|name| shape == Shape::Table && (separator != " " || !name.is_empty())),
            is_quoted: is_quoted && separator.len() == 1,
        },
    );
    layouts.prop_filter("spaces cannot show which cell is empty", |it| {
        it.shape != Shape::Table
            || it.separator != " "
            || (it.columns.contains('n') && it.total.is_none())
    })
}

impl Layout {
    /// The text, and the line of each tax.
    fn write(&self, cells: &[String], sum: u32) -> (String, Vec<usize>) {
        let row = |cells: &[String]| {
            let cell = |text: &String| {
                if self.is_quoted {
                    format!("\"{text}\"")
                } else {
                    text.clone()
                }
            };
            cells
                .iter()
                .map(cell)
                .collect::<Vec<_>>()
                .join(self.separator)
                + "\n"
        };
        let table_row = |[name, tax, remark, number]: [&str; 4]| {
            let cell = |column| match column {
                'n' => name,
                't' => tax,
                'r' => remark,
                _ => number,
            };
            row(&Vec::from_iter(
                self.columns.chars().map(|column| cell(column).to_owned()),
            ))
        };
        let (mut text, mut lines, mut end) = (self.title.to_owned(), Vec::new(), String::new());
        match self.shape {
            Shape::Named(form) => {
                let (start, rest) = form.split_once('L').unwrap();
                (text, end) = (text + start, rest.to_owned());
            }
            _ if self.header.is_empty() => {}
            Shape::Table => text += &table_row(["city", self.header, "note", "no"]),
            _ => text += &format!("{}\n", self.header),
        }
        let width = match self.shape {
            Shape::Row | Shape::Named(_) => cells.len(),
            Shape::Wrapped => 4,
            Shape::Column | Shape::Table => 1,
        };
        for (index, cells) in cells.chunks(width).enumerate() {
            lines.extend(cells.iter().map(|_| 1 + text.matches('\n').count()));
            let remark = ["the old capital", "", "port"][index % 3];
            text += &match self.shape {
                Shape::Table => table_row([
                    NAMES[index % 6],
                    &cells[0],
                    remark,
                    &(index + 1).to_string(),
                ]),
                _ => row(cells),
            };
        }
        if let Some(name) = self.total {
            text += &table_row([name, &sum.to_string(), "", ""]);
        }
        (text + &end, lines)
    }

    /// Where a spoilt cell leaves no trace: it looks like a title, a comment or nothing.
    fn hides(&self, spoilt: &str, index: usize, count: usize) -> bool {
        let is_one_a_line = matches!(self.shape, Shape::Column | Shape::Table);
        let is_at_top =
            index == 0 && is_one_a_line && !self.header.to_lowercase().starts_with("tax");
        let ends_line = index == count - 1 || (self.shape == Shape::Wrapped && index % 4 == 3);
        let is_spaced = self.separator == " " && !self.is_quoted;
        match spoilt {
            "eight" => is_at_top,
            "?" | "-" => self.shape == Shape::Table && is_spaced && is_at_top,
            "about 8" | "8 gold" => self.shape == Shape::Table && is_spaced,
            "###" | "#####" if self.shape == Shape::Table => is_spaced && index == 0,
            "###" => is_spaced && !is_one_a_line && index.is_multiple_of(4),
            "" if self.shape == Shape::Table => is_spaced && is_at_top,
            "" if self.shape == Shape::Column => !self.is_quoted && (is_at_top || ends_line),
            "" => ends_line || is_spaced,
            _ => false,
        }
    }
}

fn names(said: &str, line: usize) -> bool {
    let mut places = said.split("line ").skip(1);
    places.any(|rest| rest.split(|c: char| !c.is_ascii_digit()).next() == Some(&line.to_string()))
}

fn saved(text: &str, form: u8) -> Vec<u8> {
    match form {
        0 => text.into(),
        1 => format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        _ => utf16(&format!("\u{feff}{text}"), form == 2),
    }
}

proptest! {
    #![proptest_config(oracle::seeded(6_000))]

    #[test]
    fn every_layout_gives_its_taxes_and_every_spoilt_cell_is_named(
        taxes in prop_oneof![prop::collection::vec(10..100u32, 6..14), prop::collection::vec(1_000..30_001u32, 6..14)],
        layout in layouts(),
        (spoilt, place) in (pick(&SPOILT), prop_oneof![Just(0), 0..14usize]),
        form in 0..4u8,
    ) {
        let mut cells: Vec<String> = taxes.iter().map(u32::to_string).collect();
        let sum = taxes.iter().sum();
        let (text, _) = layout.write(&cells, sum);
        match read(saved(&text, form)) {
            Ok(level) => prop_assert_eq!(level.realm.taxes(), &taxes[..], "{}", text),
            Err(error) => prop_assert!(error.contains("may be the count"), "{}\n{}", text, error),
        }

        let place = place % taxes.len();
        if layout.hides(spoilt, place, taxes.len()) {
            return Ok(());
        }
        cells[place] = spoilt.to_owned();
        let (text, lines) = layout.write(&cells, sum - taxes[place]);
        let said = read(saved(&text, form)).map_or_else(|error| error, |level| level.notes.join("\n"));
        let is_named = names(&said, lines[place]);
        prop_assert!(is_named || said.contains("may be the count"), "{}\n{}", text, said);
    }
}
