//! What it costs to open a teacher's folder, and the largest `.toml` files.

use std::fmt::Write;
use std::path::Path;

use crate::MILLION;
use crate::families::uniform;
use crate::process::{Programs, median_seconds, peak_megabytes};

const LEVELS: usize = 500;

pub fn measure(programs: &Programs, scratch: &Path) -> anyhow::Result<()> {
    let taxes = uniform(2_500);
    let mut sheet = "name,tax\n".to_owned();
    for (city, tax) in taxes.iter().enumerate() {
        writeln!(sheet, "Town {city},{tax}")?;
    }
    let row = Vec::from_iter(taxes.iter().map(u32::to_string)).join(" ");

    println!("\n| {LEVELS} levels of 2,500 cities | ms | In tables |\n|---|--:|--:|");
    for (extension, text) in [("txt", row), ("toml", level(&taxes)), ("csv", sheet)] {
        let folder = scratch.join(extension);
        std::fs::create_dir(&folder)?;
        let file = |number: usize| folder.join(format!("{number}.{extension}"));
        for number in 0..LEVELS {
            std::fs::write(file(number), &text)?;
        }
        let list = programs.lastwall(&["levels"], &folder);
        let one_table = programs.lastwall(&["solve", "--method", "table"], &file(0));
        let [list, one_table] = median_seconds([&list, &one_table], 11)?;
        println!(
            "| .{extension} | {:.0} | {:.0} |",
            list * 1e3,
            list / one_table
        );
    }

    let nested = |tables: usize| -> String {
        (0..tables)
            .map(|table| format!("[a{table}{}]\n", ".b".repeat(60)))
            .collect()
    };
    for (name, text) in [
        ("a million cities", level(&uniform(MILLION))),
        ("4 MB of nested tables", nested(32_000)),
        ("nested tables just within the limit", nested(800)),
    ] {
        let file = scratch.join("large.toml");
        std::fs::write(&file, text)?;
        let peak = peak_megabytes(&programs.lastwall(&["solve"], &file))?;
        println!("A .toml file of {name}: {peak:.0} MB");
    }
    Ok(())
}

fn level(taxes: &[u32]) -> String {
    format!("title = \"Level\"\ncities = {taxes:?}\n")
}
