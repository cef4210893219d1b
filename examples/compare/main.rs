//! Reproduces the figures of docs/performance.md, and redraws its plot in the build folder.
//!
//! `cargo run --release --example compare -- FILE...` also races on each FILE, whose line 1 holds
//! the taxes.

mod checking;
mod families;
mod hard;
mod methods;
mod plot;
mod process;
mod reading;
#[path = "../hunt/recipe.rs"]
mod recipe;
#[path = "../baseline/textbook.rs"]
mod textbook;

use std::path::{Path, PathBuf};

use anyhow::ensure;
use lastwall::Realm;
use lastwall::internal::{read_realm, territories_opened};

use self::families::{FAMILIES, uniform, uniform_from};
use self::process::{Programs, median, median_seconds, peak_megabytes};

const MILLION: usize = 1_000_000;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    if let Some(result) = process::serve_as_meter(&arguments) {
        return result;
    }
    let programs = Programs::build()?;
    let scratch = tempfile::tempdir()?;
    let save = |name: &str, taxes: &[u32]| -> anyhow::Result<PathBuf> {
        let path = scratch.path().join(name);
        std::fs::write(
            &path,
            taxes
                .iter()
                .map(u32::to_string)
                .collect::<Vec<String>>()
                .join(" "),
        )?;
        Ok(path)
    };

    checking::measure(&programs, scratch.path())?;
    println!("| Whole process | Baseline, ms | lastwall, ms | Ratio |\n|---|--:|--:|--:|");
    let reference = save("2,500 uniform", &uniform(2_500))?;
    race(&programs, &reference, &["solve"], 101)?;
    race(
        &programs,
        &save("10,000 uniform", &uniform(10_000))?,
        &["solve"],
        11,
    )?;
    race(&programs, &reference, &["solve", "--method", "table"], 101)?;
    for file in &arguments {
        race(&programs, file, &["solve"], 101)?;
    }

    println!(
        "\n| Taxes | Work at 2,500 | Work at 1,000,000 | ms | Uniform, ms | Ratio | `--json`, ms | MB |\n|---|--:|--:|--:|--:|--:|--:|--:|"
    );
    for (name, make) in FAMILIES {
        let mut rows = Vec::new();
        for seed in 1..=3 {
            let taxes = make(MILLION, seed);
            let file = save("family", &taxes)?;
            let solve = programs.lastwall(&["solve"], &file);
            let json = programs.lastwall(&["solve", "--json"], &file);
            let plain =
                programs.lastwall(&["solve"], &save("uniform", &uniform_from(MILLION, seed))?);
            let [own, json, plain] = median_seconds([&solve, &json, &plain], 5)?;
            rows.push([
                opened_a_city(&make(2_500, seed))?,
                opened_a_city(&taxes)?,
                own * 1e3,
                plain * 1e3,
                json * 1e3,
                peak_megabytes(&solve)?,
            ]);
        }
        let [small, large, own, plain, json, megabytes] =
            std::array::from_fn(|column| median(rows.iter().map(|row| row[column]).collect()));
        println!(
            "| {name} | {small:.2} | {large:.2} | {own:.0} | {plain:.0} | {:.1}× | {json:.0} | {megabytes:.0} |",
            own.round() / plain.round()
        );
    }

    hard::measure(&programs, save)?;

    let million = save("million", &uniform(MILLION))?;
    let tenth = save("tenth", &uniform(MILLION / 10))?;
    let [large, small] = median_seconds(
        [&million, &tenth]
            .map(|file| programs.lastwall(&["solve"], file))
            .each_ref(),
        21,
    )?;
    println!(
        "\nFrom 100,000 to 1,000,000 uniform cities: {:.1}× the time",
        large / small
    );
    let game = peak_megabytes(&programs.lastwall(&["play", "--plain", "--no-hints"], &reference))?;
    println!("A game of 2,500 cities: {game:.0} MB");
    if let Some(worst) = read_realm(include_bytes!("../../benches/worst.txt")) {
        println!(
            "The worst realm found, of {} cities: {:.1} opened a city",
            worst.cities(),
            opened_a_city(worst.taxes())?
        );
    }
    reading::measure(&programs, scratch.path())?;
    let picture = programs.folder.join("methods.svg");
    plot::draw(&picture, &methods::measure()?)?;
    println!("Plot: {}", picture.display());
    Ok(())
}

fn race(programs: &Programs, file: &Path, arguments: &[&str], runs: usize) -> anyhow::Result<()> {
    let baseline = programs.baseline(file);
    let lastwall = programs.lastwall(arguments, file);
    ensure!(
        process::output(&baseline)? == process::output(&lastwall)?,
        "the answers for {} differ",
        file.display()
    );
    let [slow, fast] = median_seconds([&baseline, &lastwall], runs)?;
    let name = file.file_name().unwrap_or_default().display();
    println!(
        "| `{}`, {name} | {:.1} | {:.2} | {:.1}× |",
        arguments.join(" "),
        slow * 1e3,
        fast * 1e3,
        slow / fast
    );
    Ok(())
}

fn opened_a_city(taxes: &[u32]) -> anyhow::Result<f64> {
    Ok(territories_opened(&Realm::new(taxes)?) as f64 / taxes.len() as f64)
}
