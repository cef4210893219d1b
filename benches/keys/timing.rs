//! Presses keys at the real binary, and times the frames that answer them.

use std::fs::{self, File};
use std::time::{Duration, Instant};

use crate::regular;
use crate::support::Sandbox;
use crate::support::pty::Pty;

const PRESSES: usize = 500;
/// As fast as a held key repeats.
const PAUSE: Duration = Duration::from_millis(30);
const SETTLE: Duration = Duration::from_secs(1);

/// Two keys that take turns, on the screen that `arguments` and `way_in` lead to.
#[derive(Clone, Copy)]
struct Drill {
    name: &'static str,
    arguments: &'static str,
    way_in: &'static [&'static str],
    shows: &'static str,
    /// How many walls are pinned first, one after another, so that they nest as deep as can be.
    pins: usize,
    keys: [&'static str; 2],
}

const BUILD: Drill = Drill {
    name: "build and undo",
    arguments: "play --no-animation 9 8 2 4 6 3 5 1 7",
    // A wall at the western end would end the game.
    way_in: &["llll"],
    shows: "Year 1",
    pins: 0,
    keys: ["\r", "u"],
};
const MOVE: Drill = Drill {
    name: "move the wall",
    keys: ["l", "h"],
    ..BUILD
};
const MENU: Drill = Drill {
    name: "the menu",
    arguments: "",
    way_in: &[],
    shows: "Daily puzzle",
    pins: 0,
    keys: ["j", "k"],
};
const CALENDAR: Drill = Drill {
    name: "the calendar",
    // End, up five items, right.
    way_in: &["\x1b[F", "k", "k", "k", "k", "k", "l"],
    shows: "PgUp",
    keys: ["h", "l"],
    ..MENU
};

const PLAN: Drill = Drill {
    name: "move the wall, in a plan of 5,000 cities",
    arguments: "play --no-hints large.txt",
    way_in: &["g2500\r"],
    shows: "Year 1",
    pins: 1_000,
    keys: ["l", "h"],
};
const PIN: Drill = Drill {
    name: "pin and unpin there",
    keys: ["m", "m"],
    ..PLAN
};

pub fn report() -> anyhow::Result<()> {
    let ten_years = regular::progress()?;
    println!("Ten years of progress are {} kB.\n", ten_years.len() / 1000);
    println!("| Key | No progress, ms | Ten years, ms | Ratio | 99th percentile | Slowest |");
    println!("|---|--:|--:|--:|--:|--:|");
    let rows = [BUILD, MOVE, MENU, CALENDAR, PLAN, PIN].map(|drill| (drill, false));
    for (drill, is_locked) in rows.into_iter().chain([(BUILD, true)]) {
        let baseline = time(drill, None, false)?[PRESSES / 2];
        let times = time(drill, Some(&ten_years), is_locked)?;
        let median = times[PRESSES / 2];
        println!(
            "| {}{} | {baseline:.1} | {median:.1} | {:.1}× | {:.1} | {:.1} |",
            drill.name,
            if is_locked { ", lock held" } else { "" },
            median / baseline,
            times[PRESSES * 99 / 100],
            times[PRESSES - 1],
        );
    }
    report_idling();
    Ok(())
}

/// Linux tells how long each thread has run, in ns. Elsewhere that figure is 0.
fn report_idling() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.on_terminal(&format!("exec lastwall {}", BUILD.arguments));
    pty.sees(BUILD.shows).read(SETTLE);
    let time_run = |pid: u32| -> u64 {
        let threads = fs::read_dir(format!("/proc/{pid}/task"))
            .into_iter()
            .flatten();
        let stats =
            threads.filter_map(|task| fs::read_to_string(task.ok()?.path().join("schedstat")).ok());
        stats
            .filter_map(|stat| stat.split(' ').next()?.parse::<u64>().ok())
            .sum()
    };
    let before = time_run(pty.pid());
    let bytes = pty.read(10 * SETTLE);
    let micros = (time_run(pty.pid()) - before) / 1_000;
    println!("\nTen idle seconds: {bytes} bytes written, {micros} µs of CPU time.");
}

/// Milliseconds for each press, in rising order.
fn time(drill: Drill, progress: Option<&str>, is_locked: bool) -> anyhow::Result<Vec<f64>> {
    let sandbox = Sandbox::new();
    if let Some(progress) = progress {
        sandbox.write("data/progress.json", progress);
    }
    sandbox.write(
        "large.txt",
        sandbox.run("generate --random 5000 --seed 1").out,
    );
    sandbox.write("data/progress.lock", "");
    let lock = File::open(sandbox.path().join("data/progress.lock"))?;
    if is_locked {
        lock.lock()?;
    }
    let mut pty = sandbox.on_terminal(&format!("exec lastwall {}", drill.arguments));
    pty.sees("quit");
    for key in drill.way_in {
        pty.read(PAUSE);
        press(&mut pty, key);
    }
    pty.sees(drill.shows);
    for _ in 0..drill.pins {
        press(&mut pty, "ml");
    }
    pty.read(SETTLE);
    let mut times = Vec::new();
    for key in drill.keys.iter().cycle().take(PRESSES) {
        pty.read(PAUSE);
        let start = Instant::now();
        press(&mut pty, key);
        times.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    anyhow::ensure!(
        !sandbox.path().join("data/progress.damaged-1.json").exists(),
        "the game did not take the progress file"
    );
    times.sort_by(f64::total_cmp);
    Ok(times)
}

fn press(pty: &mut Pty, keys: &str) {
    let drawn = pty.output.len();
    pty.send(keys)
        .until("a frame", |pty| pty.output.len() > drawn);
}
