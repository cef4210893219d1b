//! `--plain`: a game line by line, for screen readers and scripts. Each mode has a file of its own.

mod pencil;
mod streak;
mod swaps;
mod walls;

use std::io::{self, BufRead, Read};

pub(super) use streak::StreakLines;
pub(super) use swaps::SwapLines;
pub(super) use walls::WallLines;

use super::Console;
use crate::level::decode;
use crate::narration::{self, Summary};
use crate::realm::Wall;
use crate::referee::Standing;
use crate::session::Session;
use crate::text::{excerpt, joined, printable, to_ascii};

const LONGEST_LINE: u64 = 1_024;

/// Turns a mode's lines into commands, and its events into lines.
pub(super) trait Dialogue {
    fn opening(&self, session: &Session) -> String;

    /// `line` is trimmed, and in lower case.
    fn answer(&mut self, line: &str, session: &mut Session) -> String;

    /// Whether its last reply must stay the last.
    fn is_over(&self) -> bool {
        false
    }
}

/// Runs until the dialogue is over, `quit`, or the end of standard input.
pub(super) fn converse(
    mut dialogue: impl Dialogue,
    mut session: Session,
    ascii: bool,
    console: &mut Console<'_>,
) -> io::Result<()> {
    let mut input = io::stdin().lock();
    let mut reply = dialogue.opening(&session);
    loop {
        if ascii {
            reply = reply.chars().map(to_ascii).collect();
        }
        if !reply.is_empty() {
            writeln!(console.out, "{reply}")?;
        }
        console.out.flush()?;
        console.notes(session.take_notices());
        if dialogue.is_over() {
            break;
        }
        match read_line(&mut input)?.as_deref() {
            None | Some("quit" | "q" | "exit") => break,
            Some(line) => reply = dialogue.answer(line, &mut session),
        }
    }
    console.notes(session.close());
    Ok(())
}

/// The next line in lower case, cut short if it is endless.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    // In UTF-16 the line feed is only half of a character.
    let text = printable(&decode(line.strip_suffix(b"\n").unwrap_or(&line)));
    Ok((length > 0).then(|| text.trim().to_lowercase()))
}

fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    joined(lines.into_iter().flatten(), "\n")
}

/// `2`, or `2|3` as it is shown.
fn wall_in(text: &str) -> Option<Wall> {
    let wall = Wall::after(text.split('|').next()?.trim().parse().ok()?);
    (!text.contains('|') || text.replace(' ', "") == wall.to_string()).then_some(wall)
}

/// A wall alone on its line, or after `build` or `wall`.
fn wall_to_build(line: &str) -> Option<Wall> {
    let named = ["build ", "wall "]
        .into_iter()
        .find_map(|word| line.strip_prefix(word));
    wall_in(named.unwrap_or(line))
}

fn not_understood(line: &str, expected: &str, commands: &str) -> String {
    format!(
        "`{}` is not {expected} or a command. {commands}",
        excerpt(line, 40)
    )
}

/// The end of a result: a chapter's close, any `ending` of the campaign, and what to share.
fn closing(summary: Summary, ending: Option<String>) -> Option<String> {
    let chapter = |it: Standing| format!("{} {}", narration::chapter_closes(&it), it.idea);
    let text = lines([
        summary.closed.map(chapter),
        ending,
        summary.tries,
        summary.run,
        summary
            .daily_line
            .as_ref()
            .map(|_| "Your result, to share:".to_owned()),
        summary.daily_line,
        summary.command.map(|line| format!("Share it: {line}")),
    ]);
    Some(text).filter(|text| !text.is_empty())
}
