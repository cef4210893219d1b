//! `--plain` plays a game line by line, for screen readers and scripts.

mod pencil;
mod streak;
mod swaps;
mod walls;

use std::io::{self, BufRead, Read};

pub(super) use streak::StreakLines;
pub(super) use swaps::SwapLines;
pub(super) use walls::WallLines;

use super::Console;
use crate::narration::{self, Summary};
use crate::realm::Wall;
use crate::referee::Standing;
use crate::session::Session;
use crate::text::{decode, excerpt, joined, printable, to_ascii};

const LONGEST_LINE: u64 = 1_024;

/// A game mode played as text: it takes the player's lines and returns the replies.
pub(super) trait Dialogue {
    fn opening(&self, session: &Session) -> String;

    /// Acts on a line of input, which is trimmed and in lower case, and returns the reply.
    fn answer(&mut self, line: &str, session: &mut Session) -> String;

    /// Whether the dialogue has ended, so that no more input is read.
    fn is_over(&self) -> bool {
        false
    }
}

/// Runs a dialogue on standard input until it is over, the player quits, or the input ends.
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

/// Reads a line of at most `LONGEST_LINE` bytes, skipping the rest, and trims and lowercases it.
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

/// Parses a wall, written as `2` or as `2|3`.
fn wall_in(text: &str) -> Option<Wall> {
    let wall = Wall::after(text.split('|').next()?.trim().parse().ok()?);
    (!text.contains('|') || text.replace(' ', "") == wall.to_string()).then_some(wall)
}

/// Parses a wall that stands alone on its line, or after `build` or `wall`.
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

/// Words the end of a result: a chapter's close, the campaign's `ending`, tries, and what to share.
fn closing(summary: Summary, ending: Option<String>) -> Option<String> {
    let chapter =
        |closed: Standing| format!("{} {}", narration::chapter_closes(&closed), closed.idea);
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
