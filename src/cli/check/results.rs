//! `--results`: a CSV row for each case.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};

use crate::check::{Findings, Trial};
use crate::cli::csv::cell;

const HEADER: &str = "case,cities,verdict,seconds,cpu_seconds,megabytes";

/// Checks, before any work, that `path` is new, empty or holds earlier results. A slip of the hand
/// must not cost a student their program.
pub(super) fn ensure_writable(path: &Path) -> anyhow::Result<()> {
    let name = path.display();
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    ensure!(
        folder.is_none_or(Path::is_dir),
        "cannot write {name}: there is no such folder"
    );
    ensure!(
        !path.is_dir(),
        "{name} is a folder; name a file for the results"
    );
    if path.is_file() {
        let mut start = Vec::new();
        File::open(path)
            .and_then(|file| file.take(HEADER.len() as u64).read_to_end(&mut start))
            .with_context(|| format!("cannot read {name}"))?;
        ensure!(
            start.is_empty() || start == HEADER.as_bytes(),
            "{name} holds something other than results, so nothing was written"
        );
    }
    Ok(())
}

pub(super) fn write(path: &Path, findings: &Findings) -> anyhow::Result<()> {
    let seconds = |time: Duration| format!("{:.3}", time.as_secs_f64());
    let megabytes = |peak: f64| peak.ceil().to_string();
    let mut sheet = format!("{HEADER}\n");
    for case in &findings.cases {
        let outcome = match &case.trial {
            Some(Trial { verdict, run, .. }) => format!(
                "{},{},{},{}",
                verdict.name(),
                seconds(run.time),
                run.cpu_time.map(seconds).unwrap_or_default(),
                run.peak_megabytes.map(megabytes).unwrap_or_default()
            ),
            None => "not-run,,,".to_owned(),
        };
        sheet += &format!("{},{},{outcome}\n", cell(&case.name), case.cities);
    }
    fs::write(path, sheet).with_context(|| format!("cannot write {}", path.display()))
}
