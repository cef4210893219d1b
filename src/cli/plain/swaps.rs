//! The dialogue of `lastwall swap --plain`.

use super::pencil::{self, Request};
use super::{Dialogue, lines, not_understood};
use crate::engine::Game;
use crate::level::Level;
use crate::narration::argument::{self, Reason};
use crate::narration::{self, Goal, cause, swaps, twists};
use crate::pencil::Plan;
use crate::puzzle::{Difficulty, Swap};
use crate::realm::{Realm, Wall};
use crate::referee::{Aim, Command, Commit, Mode, Move, Playlist, Referee, Refusal, Swaps};
use crate::session::Session;
use crate::text::{self, joined, sentence};

pub(in crate::cli) struct SwapLines {
    pub referee: Referee<Swaps>,
}

impl Dialogue for SwapLines {
    fn opening(&self, _: &Session) -> String {
        let story = self.referee.story();
        let cities = text::cities(self.realm().cities());
        let heading = format!(
            "{}: {cities}. Target {}.",
            story.title,
            self.referee.target()
        );
        lines([
            Some(heading),
            Some(swaps::intro(story).to_owned()),
            Some(commands()),
            self.clues(),
            pencil::crosses(&self.referee.bookmark().notes, self.realm().whole()),
            Some(self.question()),
        ])
    }

    fn answer(&mut self, line: &str, session: &mut Session) -> String {
        self.reply(line, session).unwrap_or_else(sentence)
    }
}

impl SwapLines {
    fn realm(&self) -> &Realm {
        self.referee.mode().realm()
    }

    fn reply(&mut self, line: &str, session: &mut Session) -> Result<String, Refusal> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let game = Game::replay(self.referee.arranged(self.referee.trial()), [])?;
        if let Some(request) = Request::in_line(line, &game, &self.referee.bookmark().notes) {
            return self.pencil(request, session);
        }
        Ok(match (word, swap_in(rest), swap_in(line)) {
            (_, _, Some(swap)) | ("swap" | "commit", Some(swap), _) => {
                self.commit(swap, session)?
            }
            ("try", Some(swap), _) => {
                self.aim(Some(swap.checked(self.realm())?), None, session)?;
                self.question()
            }
            ("commit", ..) if rest.is_empty() => match self.referee.trial() {
                Some(swap) => self.commit(swap, session)?,
                None => format!("No swap is being tried. {}", self.question()),
            },
            ("undo" | "u" | "restart" | "retry", ..) => {
                session.obey(&mut self.referee, Command::Rewind(0))?;
                self.aim(None, None, session)?;
                self.question()
            }
            ("tried", ..) => self.tried(),
            ("hint" | "nudge", ..) => {
                session.obey(&mut self.referee, Command::Retry)?;
                session.obey(&mut self.referee, Command::Hint)?;
                self.clues().unwrap_or_default()
            }
            ("why", ..) if !self.referee.is_won() => {
                "The reason is told once the puzzle is solved.".to_owned()
            }
            ("why", ..) => {
                let reason = Reason::of(&self.referee);
                let sums = self.referee.cause().map(|won| cause::sums(&won));
                let passages = reason.passages().map(|passage| passage.text.trim());
                lines([
                    Some(reason.idea.clone()),
                    sums,
                    Some(joined(passages, "\n")),
                ])
            }
            ("next", ..) => match self.next(rest, session) {
                Some(next) => {
                    self.referee = session.start_swaps(next)?;
                    self.opening(session)
                }
                None => "No puzzle follows this one.".to_owned(),
            },
            ("help" | "?", ..) => joined([narration::RULES, swaps::RULES, &commands()], "\n"),
            ("", ..) => self.question(),
            _ => not_understood(line, "two cities", &commands()),
        })
    }

    /// Sets and saves the swap and wall being tried. After a wrong answer, this begins another try.
    fn aim(
        &mut self,
        trial: Option<Swap>,
        wall: Option<Wall>,
        session: &mut Session,
    ) -> Result<(), Refusal> {
        session.obey(&mut self.referee, Command::Retry)?;
        self.referee.aim(Aim { wall, trial });
        session.put_away(&self.referee);
        Ok(())
    }

    fn tried(&self) -> String {
        let tried = self.referee.tried();
        let tried = tried.map(|(swap, plan)| swaps::tried(swap, plan.as_ref(), self.realm()));
        Some(joined(tried, "\n"))
            .filter(|list| !list.is_empty())
            .unwrap_or_else(|| "No swap has been tried.".to_owned())
    }

    /// Returns the next puzzle: a new one if `word` names a difficulty, or else the playlist's.
    fn next(&self, word: &str, session: &Session) -> Option<(Level, Playlist)> {
        match Difficulty::ALL
            .into_iter()
            .find(|difficulty| difficulty.name() == word)
        {
            None => session.level_after(self.referee.playlist()),
            Some(difficulty) => Some(session.new_swap_puzzle(difficulty)),
        }
    }

    fn question(&self) -> String {
        let taxes = joined(self.referee.arranged(self.referee.trial()).taxes(), ", ");
        match self.referee.trial() {
            Some(swap) => format!(
                "Trying {swap}: the taxes are {taxes}. Type look and a wall, or commit, or undo."
            ),
            None => format!(
                "The taxes are {taxes}. Which two cities, 1 to {}?",
                self.realm().cities()
            ),
        }
    }

    fn clues(&self) -> Option<String> {
        let clues = self.referee.clues();
        let &last = clues.last()?;
        let told = swaps::clue(last, self.realm());
        Some(lines([
            Some(format!("Hint {} of {}: {told}", clues.len(), Swaps::STAGES)),
            self.referee
                .argument()
                .and_then(|proof| argument::step(last, proof)),
        ]))
    }

    fn pencil(&mut self, request: Request, session: &mut Session) -> Result<String, Refusal> {
        Ok(match request {
            Request::Refused(reply) => reply,
            Request::Look(plan) => {
                if let Some(swap) = self.referee.trial() {
                    self.aim(Some(swap), Some(plan.wall()), session)?;
                }
                let goal = Some(Goal::Target(self.referee.target()));
                format!("{}\n{}", pencil::look(&plan, goal), self.needs(&plan))
            }
            Request::Stroke(_) if self.referee.is_won() => "The puzzle is solved.".to_owned(),
            Request::Stroke(stroke) => {
                session.obey(&mut self.referee, Command::Retry)?;
                session.obey(&mut self.referee, Command::Pencil(stroke))?;
                pencil::listed(stroke, &self.referee.bookmark().notes, self.realm().whole())
            }
        })
    }

    fn needs(&self, plan: &Plan) -> String {
        let target = self.referee.target();
        let onward =
            (!plan.reaches(target)).then(|| "Only one wall must work: try the others.".into());
        lines([Some(swaps::needs(plan, target, usize::MAX)), onward])
    }

    /// Plays `swap` on the original realm as the answer. The reply ends with par, for scripts.
    fn commit(&mut self, swap: Swap, session: &mut Session) -> Result<String, Refusal> {
        if !swap.checked(self.realm())?.changes(self.realm()) {
            let last = self.score(self.referee.par_before());
            return Ok(format!(
                "{}. That was no try.\n{last}",
                swaps::no_change(swap)
            ));
        }
        session.obey(&mut self.referee, Command::Rewind(0))?;
        session.obey(&mut self.referee, Command::Play(Move::Swap(swap)))?;
        let Commit { game, .. } = self.referee.commit().ok_or(Refusal::NotAskedFor)?;
        let table = game.table();
        let target = self.referee.target();
        let made = format!(
            "You exchanged {swap}: the taxes are {}.",
            joined(game.realm().taxes(), ", ")
        );
        session.put_away(&self.referee);
        let cause = self.referee.cause();
        let win = cause.as_ref().filter(|_| self.referee.is_won());
        let miss = cause.as_ref().filter(|_| !self.referee.is_won());
        let onward = if self.referee.is_won() {
            self.victory(game, session)
        } else {
            format!(
                "The cities go back to {}. Type another two, or hint.",
                joined(self.realm().taxes(), ", ")
            )
        };
        Ok(lines([
            win.map(twists::idea),
            Some(made),
            table
                .best_year(game.held())
                .map(|best| swaps::sides(&best, target)),
            miss.map(cause::sums),
            miss.map(cause::told),
            Some(swaps::result(table.par(), target)),
            Some(onward),
            Some(self.score(table.par())),
        ]))
    }

    fn score(&self, par: u64) -> String {
        format!("Par {par}. Target {}.", self.referee.target())
    }

    fn victory(&self, game: &Game, session: &Session) -> String {
        let referee = &self.referee;
        let years = (1..).zip(game.table().best_line()).map(|(number, year)| {
            let outcome = narration::outcome(&year);
            format!("In year {number}, {} is built. {outcome}", year.wall())
        });
        let mut summary = session.summary(referee);
        let next = if referee.playlist().has_next() {
            "next or "
        } else {
            ""
        };
        lines([
            Some(joined(years, "\n")),
            summary.crown.map(str::to_owned),
            summary.no_crown.take(),
            referee.story().lesson.clone(),
            super::closing(summary, None),
            Some("For the reason, type why.".to_owned()),
            Some(format!("Type {next}quit.")),
        ])
    }
}

/// Parses a swap, written as `1 3`, `1,3` or `1 and 3`.
fn swap_in(text: &str) -> Option<Swap> {
    let mut words = text
        .split([' ', ','])
        .filter(|word| !matches!(*word, "" | "and"));
    let mut city = || words.next()?.parse().ok();
    let swap = Swap::of(city()?, city()?);
    words.next().is_none().then_some(swap)
}

fn commands() -> String {
    format!(
        "Type two cities' numbers, such as 1 3, to commit that swap. Other commands: try 1 3 \
         (see a swap; it is counted, but costs no crown), {}, tried (list those seen), undo, commit, \
         hint, why, next, next hard (a new puzzle of that difficulty), \
         help, quit.",
        pencil::COMMANDS
    )
}
