//! How much a second job speeds up `lastwall grade`, and how surely its column `growth` tells a
//! cubic program from a quicker one. It needs a JDK, and takes about ten minutes.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, ensure};

const CLASS: &str = "benches/grading/class";
const DRIVER: &str = "tests/grade-java/Driver3.java";
const TIMED: [&str; 5] = ["cubic", "scan", "binary-search", "pointer", "debug-lines"];
const TIMINGS: u32 = 10;

fn main() -> anyhow::Result<()> {
    jobs()?;
    growth()
}

fn lastwall(arguments: &[&str]) -> anyhow::Result<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lastwall"));
    command
        .args(arguments)
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    let output = command.output()?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

fn grade(options: &[&str]) -> anyhow::Result<String> {
    lastwall(&[&["grade", CLASS, "--driver", DRIVER], options].concat())
}

fn jobs() -> anyhow::Result<()> {
    println!("| Jobs | Seconds | Speed-up | Scores |\n|--:|--:|--:|---|");
    let mut baseline = None;
    for jobs in ["1", "2"] {
        let start = Instant::now();
        // No program of the class is near this limit, where noise would decide a case.
        let sheet = grade(&["--jobs", jobs, "--time-limit", "30"])?;
        let seconds = start.elapsed().as_secs_f64();
        let speed_up = *baseline.get_or_insert(seconds) / seconds;
        let scores = Vec::from_iter(sheet.lines().skip(1).filter_map(|it| it.split(',').nth(1)));
        println!(
            "| {jobs} | {seconds:.0} | {speed_up:.2}× | {} |",
            scores.join(" ")
        );
    }
    Ok(())
}

fn growth() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let case = folder.path().join("case.txt");
    let mut readings: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for seed in 0..TIMINGS {
        for (program, reading) in growth_on(&case, seed)? {
            readings.entry(program).or_default().push(reading);
        }
    }
    println!("\n| Program | Growth on 2,500 uniform cities |\n|---|---|");
    for (program, readings) in readings {
        println!("| {program} | {} |", readings.join(" "));
    }
    Ok(())
}

fn growth_on(case: &Path, seed: u32) -> anyhow::Result<Vec<(String, String)>> {
    let taxes = lastwall(&["generate", "--random", "2500", "--seed", &seed.to_string()])?;
    std::fs::write(case, taxes)?;
    let case = case
        .to_str()
        .context("the temporary folder's name is no text")?;
    let mut options = vec!["--time-limit", "100", "--tests", case];
    options.extend(TIMED.into_iter().flat_map(|it| ["--only", it]));
    let sheet = grade(&options)?;
    let mut rows = sheet.lines().map(|it| Vec::from_iter(it.split(',')));
    let header = rows.next().context("no header")?;
    let column = header
        .iter()
        .position(|it| *it == "growth")
        .context("no growth")?;
    let reading = |cells: Vec<&str>| {
        let growth = if cells[column].is_empty() {
            "quick"
        } else {
            cells[column]
        };
        (cells[0].to_owned(), growth.to_owned())
    };
    Ok(rows.map(reading).collect())
}
