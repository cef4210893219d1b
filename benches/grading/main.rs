//! Grades one Java class with a baseline's binary and with this build, and compares their times and
//! scores. It needs a JDK and a quiet machine.
//!
//! ```text
//! cargo bench --bench grading -- PATH/TO/BASELINE/lastwall
//! ```

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, ensure};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SHARED_ARGUMENTS: &str = "grade benches/grading/class --jobs 2 --seed 1";
/// Release 2.0 has no driver of its own.
const BASELINE_ARGUMENTS: &str = "--driver tests/grade-java/Driver3.java";

/// One binary's grading of the class.
struct Grading {
    seconds: f64,
    /// Each program's name and score.
    scores: Vec<(String, String)>,
}

fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let Some(baseline) = arguments.find(|argument| argument != "--bench") else {
        println!("skipped: name a baseline, as in `cargo bench --bench grading -- old/lastwall`");
        return Ok(());
    };
    let old = grade(&std::path::absolute(baseline)?, BASELINE_ARGUMENTS)?;
    let new = grade(env!("CARGO_BIN_EXE_lastwall").as_ref(), "")?;
    println!("| | Baseline | This build |\n|---|--:|--:|");
    for ((program, old_score), (_, new_score)) in old.scores.iter().zip(&new.scores) {
        println!("| {program} | {old_score} | {new_score} |");
    }
    println!("| seconds | {:.1} | {:.1} |", old.seconds, new.seconds);
    println!("\nThis build is {:.2}× as fast.", old.seconds / new.seconds);
    Ok(())
}

fn grade(binary: &Path, arguments: &str) -> anyhow::Result<Grading> {
    let mut command = Command::new(binary);
    command.current_dir(ROOT).args(SHARED_ARGUMENTS.split(' '));
    let start = Instant::now();
    let output = command.args(arguments.split_whitespace()).output();
    let seconds = start.elapsed().as_secs_f64();
    let output = output.with_context(|| format!("cannot start {}", binary.display()))?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let score = |row: &str| {
        let mut cells = row.split(',');
        let (program, score) = (cells.next()?, cells.next()?);
        let score = if score.is_empty() { "a look" } else { score };
        Some((program.to_owned(), score.to_owned()))
    };
    let sheet = String::from_utf8(output.stdout)?;
    let scores = sheet.lines().skip(1).filter_map(score).collect();
    Ok(Grading { seconds, scores })
}
