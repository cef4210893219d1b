//! `lastwall play --plain`: the whole game line by line, for screen readers and scripts.

use std::io::{self, BufRead, Read};

use super::Console;
use crate::attempt::Attempt;
use crate::engine::review;
use crate::narration;
use crate::progress::{Panel, Store};
use crate::realm::Wall;
use crate::text::{self, excerpt, grouped, joined, printable, sentence};

const LONGEST_LINE: u64 = 1_024;
/// More taxes than this are no use read aloud.
const MOST_LISTED: usize = 30;
const COMMANDS: &str = "Type a wall's number to build it: 2 is the wall between cities 2 and 3. \
     Other commands: look 2 (the tax on each side of it), nudge, hint, undo, redo, restart, review, \
     retry 1 (go back to that year), next, help, quit.";

pub(super) struct Plain<'a, 'c> {
    pub attempt: Attempt,
    pub store: Store,
    pub console: &'a mut Console<'c>,
    pub ascii: bool,
}

impl Plain<'_, '_> {
    pub(super) fn play(mut self, input: &mut impl BufRead) -> io::Result<()> {
        self.introduce()?;
        loop {
            for notice in self
                .attempt
                .take_notes()
                .into_iter()
                .chain(self.store.take_notices())
            {
                self.console.note(notice);
            }
            self.console.out.flush()?;
            let Some(line) = read_line(input)? else {
                return Ok(());
            };
            if matches!(line.as_str(), "quit" | "q" | "exit") {
                return Ok(());
            }
            self.obey(&line)?;
        }
    }

    fn obey(&mut self, line: &str) -> io::Result<()> {
        let (attempt, store) = (&mut self.attempt, &mut self.store);
        let (command, argument) = line.split_once(' ').unwrap_or((line, ""));
        let (moved, otherwise) = match (command, wall_in(argument), wall_in(line)) {
            (_, _, Some(wall)) | ("build" | "wall", Some(wall), _) => return self.build(wall),
            ("look", Some(wall), _) => return self.look(wall),
            ("hint" | "review", ..) if attempt.game().is_over() => {
                return self.review(command == "hint");
            }
            ("review", ..) => return self.say("The review comes when the game is over."),
            ("hint" | "nudge", ..) => return self.hint(command == "hint"),
            ("help" | "?", ..) => return self.say(format!("{}\n{COMMANDS}", narration::RULES)),
            ("next", ..) => return self.next(),
            ("", ..) => return self.status(),
            ("undo" | "u", ..) => (attempt.undo(store), "There is nothing to undo."),
            ("redo", ..) => (attempt.redo(store), "There is nothing to redo."),
            ("restart", ..) => (attempt.rewind(0, store), "Nothing has been built yet."),
            ("retry", Some(year), _) => (
                year.number() > 0 && attempt.rewind(year.number() - 1, store),
                "That year has not been played.",
            ),
            _ => {
                return self.say(format!(
                    "`{}` is not a wall or a command. {COMMANDS}",
                    excerpt(line, 40)
                ));
            }
        };
        if moved {
            self.status()
        } else {
            self.say(otherwise)
        }
    }

    fn introduce(&mut self) -> io::Result<()> {
        let (game, story) = (self.attempt.game(), self.attempt.story());
        let heading = format!(
            "{}: {}. Par {}.",
            story.title,
            text::cities(game.realm().cities()),
            game.table().par()
        );
        let lines = [
            Some(heading.as_str()),
            story.intro.as_deref(),
            Some(COMMANDS),
        ];
        self.say(joined(lines.into_iter().flatten(), "\n"))?;
        self.status()
    }

    fn status(&mut self) -> io::Result<()> {
        let game = self.attempt.game();
        if game.is_over() {
            return self.game_over();
        }
        let held = game.held();
        let taxes = match held.cities() {
            0..=MOST_LISTED => joined(game.realm().taxes_of(held), ", "),
            _ => format!("{} in all", grouped(game.realm().tax(held))),
        };
        let question = format!("Which wall, {} to {}?", held.first(), held.last() - 1);
        self.say(format!(
            "Year {}. Gold {}. You hold {held}, paying {taxes}.",
            game.year_number(),
            game.gold()
        ))?;
        if self.attempt.panel() == Panel::Full {
            self.tell_best()?;
        }
        self.say(question)
    }

    fn build(&mut self, wall: Wall) -> io::Result<()> {
        match self.attempt.build(wall, &mut self.store) {
            Ok(year) => {
                self.say(format!(
                    "You built wall {wall}. {}",
                    narration::outcome(&year)
                ))?;
                self.status()
            }
            Err(error) => self.say(sentence(error)),
        }
    }

    fn look(&mut self, wall: Wall) -> io::Result<()> {
        self.say(match self.attempt.game().preview(wall) {
            Ok(year) => format!(
                "At {wall} the west pays {} a year and the east {}.",
                grouped(year.west.now),
                grouped(year.east.now)
            ),
            Err(error) => sentence(error),
        })
    }

    fn hint(&mut self, everything: bool) -> io::Result<()> {
        let Some(middle) = self.attempt.game().held().middle_wall() else {
            return self.say("The game is over.");
        };
        self.attempt.count_hint(&mut self.store);
        let game = self.attempt.game();
        if everything {
            return self.tell_best();
        }
        self.say(format!(
            "Still to gain {}. {}",
            game.opt(),
            narration::nudge(game, middle)
        ))
    }

    fn tell_best(&mut self) -> io::Result<()> {
        let game = self.attempt.game();
        let Some(year) = game.table().best_year(game.held()) else {
            return Ok(());
        };
        let walls = joined(game.best_walls(), " or ");
        self.say(format!(
            "Best wall {walls}. Still to gain {}.\n{}",
            game.opt(),
            narration::reason(&year)
        ))
    }

    /// The line with the gold and par comes last, for scripts.
    fn game_over(&mut self) -> io::Result<()> {
        self.review(false)?;
        let game = self.attempt.game();
        let award = self.attempt.medal().map_or("", |medal| medal.award());
        let share = narration::share_command(game.realm(), 200, 1)
            .map(|lines| format!("Share it: {}\n", lines.concat()));
        let next = if self.attempt.has_sequel() {
            "next, "
        } else {
            ""
        };
        self.say(format!(
            "{} {award}\n{}Type {next}undo, restart or quit.\nGame over. Gold {}. Par {}.",
            narration::result(game),
            share.unwrap_or_default(),
            game.gold(),
            game.table().par()
        ))
    }

    fn review(&mut self, asked_for_answers: bool) -> io::Result<()> {
        if asked_for_answers {
            self.attempt.count_hint(&mut self.store);
        }
        let answers = asked_for_answers || self.attempt.shows_answers();
        for verdict in review(self.attempt.game()) {
            let (number, wall, cost) = (
                verdict.number,
                verdict.played.wall(),
                grouped(verdict.cost()),
            );
            self.say(match verdict.cost() {
                0 => format!("In year {number}, {wall} was best."),
                _ if answers => format!(
                    "In year {number}, {wall} cost {cost} gold; {} was best. {} {}",
                    verdict.best.wall(),
                    narration::leaves(&verdict.played),
                    narration::leaves(&verdict.best)
                ),
                _ => format!("In year {number}, {wall} cost {cost} gold. Type retry {number}, or hint to see why."),
            })?;
        }
        self.attempt
            .story()
            .lesson
            .clone()
            .filter(|_| answers)
            .map_or(Ok(()), |lesson| self.say(lesson))
    }

    fn next(&mut self) -> io::Result<()> {
        let Some(sequel) = self.attempt.sequel(&mut self.store) else {
            return self.say("No level follows this one.");
        };
        self.attempt = sequel;
        self.introduce()
    }

    fn say(&mut self, text: impl AsRef<str>) -> io::Result<()> {
        let shown: String = text
            .as_ref()
            .chars()
            .map(|c| if self.ascii { text::to_ascii(c) } else { c })
            .collect();
        writeln!(self.console.out, "{shown}")
    }
}

/// `2`, or `2|3` as it is shown.
fn wall_in(text: &str) -> Option<Wall> {
    let wall = Wall::after(text.split('|').next()?.trim().parse().ok()?);
    (!text.contains('|') || text.replace(' ', "") == wall.to_string()).then_some(wall)
}

/// The next line in lower case, cut short if it is endless.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let text = printable(&String::from_utf8_lossy(&line));
    Ok((length > 0).then(|| text.trim_start_matches('\u{feff}').trim().to_lowercase()))
}
