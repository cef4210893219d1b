//! Builds, runs and measures whole processes.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, ensure};
use wait4::Wait4;

const METER: &str = "--meter";

/// A program and its arguments.
pub type Line = Vec<PathBuf>;

pub struct Programs {
    /// Where release builds go.
    pub folder: PathBuf,
}

impl Programs {
    pub fn build() -> anyhow::Result<Self> {
        ensure!(!cfg!(debug_assertions), "run this with --release");
        let arguments = [
            "build",
            "--quiet",
            "--release",
            "--bin",
            "lastwall",
            "--example",
            "baseline",
        ];
        ensure!(
            Command::new(env!("CARGO"))
                .args(arguments)
                .current_dir(env!("CARGO_MANIFEST_DIR"))
                .status()?
                .success(),
            "the build failed"
        );
        Ok(Self {
            folder: std::env::current_exe()?
                .ancestors()
                .nth(2)
                .context("no build folder")?
                .to_owned(),
        })
    }

    pub fn baseline(&self, file: &Path) -> Line {
        vec![self.folder.join("examples/baseline"), file.to_owned()]
    }

    pub fn lastwall(&self, arguments: &[&str], file: &Path) -> Line {
        [self.folder.join("lastwall")]
            .into_iter()
            .chain(arguments.iter().map(PathBuf::from))
            .chain([file.to_owned()])
            .collect()
    }
}

/// Without Cargo's library path, which would slow every start, and away from real progress.
fn command(line: &[PathBuf]) -> Command {
    let mut command = Command::new(&line[0]);
    command
        .args(&line[1..])
        .stdin(Stdio::null())
        .env_remove("LD_LIBRARY_PATH");
    command.env(
        "LASTWALL_DATA_DIR",
        line[0].with_file_name("benchmark-progress"),
    );
    command
}

pub fn output(line: &[PathBuf]) -> anyhow::Result<String> {
    let output = command(line).output()?;
    ensure!(
        output.status.success(),
        "{line:?} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

/// The lines take turns, so that a busy moment slows them alike.
pub fn median_seconds<const N: usize>(lines: [&Line; N], runs: usize) -> anyhow::Result<[f64; N]> {
    let mut times: [Vec<f64>; N] = std::array::from_fn(|_| Vec::new());
    for _ in 0..runs {
        for (line, times) in lines.iter().zip(&mut times) {
            let mut silent = command(line);
            silent.stdout(Stdio::null()).stderr(Stdio::null());
            let start = Instant::now();
            ensure!(silent.status()?.success(), "{line:?} failed");
            times.push(start.elapsed().as_secs_f64());
        }
    }
    Ok(times.map(median))
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// A child's peak starts at its parent's, so a fresh and small copy of this program does the
/// measuring.
pub fn peak_megabytes(line: &[PathBuf]) -> anyhow::Result<f64> {
    let meter = [&[std::env::current_exe()?, METER.into()], line].concat();
    Ok(output(&meter)?.trim().parse::<f64>()? / 1e6)
}

/// If this process is that copy, runs the line and prints its peak in bytes.
pub fn serve_as_meter(arguments: &[PathBuf]) -> Option<anyhow::Result<()>> {
    let line = arguments.strip_prefix(&[PathBuf::from(METER)])?;
    let usage = command(line)
        .stdout(Stdio::null())
        .spawn()
        .and_then(|mut child| child.wait4());
    Some(
        usage
            .map(|usage| println!("{}", usage.rusage.maxrss))
            .map_err(Into::into),
    )
}
