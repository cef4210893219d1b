//! What `lastwall check` adds to the runs of the program that it checks.

use std::path::{Path, PathBuf};

use crate::process::{Line, Programs, median_seconds, output, peak_megabytes};

pub fn measure(programs: &Programs, scratch: &Path) -> anyhow::Result<()> {
    let folder = scratch.join("suite");
    output(&programs.lastwall(&["generate", "--suite"], &folder))?;
    let mut alone = 0.0;
    for case in folder.read_dir()? {
        alone += median_seconds([&programs.baseline(&case?.path())], 11)?[0];
    }
    let check = |options: &[&str], program: Line| -> Line {
        let mut line = programs.lastwall(&[&["check"], options].concat(), Path::new("--"));
        line.extend(program);
        line
    };
    let right = || programs.baseline(Path::new("{}"));
    let [json, report] = median_seconds([&check(&["--json"], right()), &check(&[], right())], 11)?;
    println!("\n| The baseline on the cases of `check` | ms | Ratio |\n|---|--:|--:|");
    for (name, seconds) in [("alone", alone), ("--json", json), ("the report", report)] {
        println!(
            "| {name} | {:.0} | {:.1}× |",
            seconds * 1e3,
            seconds / alone
        );
    }
    let flood = check(&["--time-limit", "1"], vec![PathBuf::from("yes")]);
    println!("Under a flood: {:.0} MB\n", peak_megabytes(&flood)?);
    Ok(())
}
