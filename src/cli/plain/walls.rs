//! The dialogue of `lastwall play --plain`.

use super::pencil::{self, Request};
use super::{Dialogue, lines, not_understood, wall_in, wall_to_build};
use crate::engine::{ReviewedYear, Year, review};
use crate::narration::{self, Goal, swaps};
use crate::pencil::Plan;
use crate::realm::Wall;
use crate::referee::{Command, Event, Move, Panel, Referee, Walls};
use crate::session::{Offer, Session, Start};
use crate::text::{self, grouped, joined, sentence};

/// The most taxes that are listed. A longer list is no use read aloud, so its total is given.
const MOST_LISTED: usize = 30;

pub(in crate::cli) struct WallLines {
    pub referee: Referee<Walls>,
    /// Whether the `next` command resumes the next level's unfinished game, if it has one.
    pub resumes: bool,
}

impl Dialogue for WallLines {
    fn opening(&self, session: &Session) -> String {
        let game = self.referee.game();
        let story = self.referee.story();
        let cities = text::cities(game.realm().cities());
        let heading = format!("{}: {cities}. Par {}.", story.title, game.table().par());
        lines([
            Some(heading),
            story.intro.clone(),
            Some(commands()),
            Some(self.status(session)),
        ])
    }

    fn answer(&mut self, line: &str, session: &mut Session) -> String {
        const NOT_PLAYED: &str = "That year has not been played.";
        if let Some(request) =
            Request::in_line(line, self.referee.game(), &self.referee.bookmark().notes)
        {
            return self.pencil(request, session);
        }
        let (word, argument) = line.split_once(' ').unwrap_or((line, ""));
        let is_over = self.referee.game().is_over();
        let (command, otherwise) = match (word, wall_in(argument), wall_to_build(line)) {
            (_, _, Some(wall)) => (Command::Play(Move::Wall(wall)), ""),
            ("undo" | "u", ..) => (Command::Undo, "There is nothing to undo."),
            ("redo", ..) => (Command::Redo, "There is nothing to redo."),
            ("restart", ..) => (Command::Rewind(0), "Nothing has been built yet."),
            ("retry", Some(year), _) if year.number() > 0 => {
                (Command::Rewind(year.number() - 1), NOT_PLAYED)
            }
            ("finish", Some(wall), _) => return self.finish(wall, session),
            ("retry", Some(_), _) => return NOT_PLAYED.to_owned(),
            ("review", ..) if is_over => return self.review(self.referee.answers_are_free()),
            ("review", ..) => return "The review comes when the game is over.".to_owned(),
            ("nudge", ..) if is_over => return "The game is over.".to_owned(),
            ("hint" | "nudge", ..) => return self.hint(word == "hint", session),
            ("help" | "?", ..) => return format!("{}\n{}", narration::RULES, commands()),
            ("next", ..) => return self.next(session),
            ("", ..) => return self.status(session),
            _ => return not_understood(line, "a wall", &commands()),
        };
        match session.obey(&mut self.referee, command).as_deref() {
            Ok([]) => otherwise.to_owned(),
            Ok([Event::Played(year), ..]) => self.built(&[*year], session),
            Ok(_) => self.status(session),
            Err(error) => sentence(error),
        }
    }
}

impl WallLines {
    fn built(&self, years: &[Year], session: &Session) -> String {
        let told = |year: &Year| {
            format!(
                "You built wall {}. {}",
                year.wall(),
                narration::outcome(year)
            )
        };
        joined(years.iter().map(told).chain([self.status(session)]), "\n")
    }

    fn finish(&mut self, wall: Wall, session: &mut Session) -> String {
        let game = self.referee.game();
        let pins = &self.referee.bookmark().notes.pins;
        if let Err(refusal) = game.preview(wall) {
            return sentence(refusal);
        }
        let plan = Plan::new(game.realm(), game.held(), wall, pins);
        if Goal::par(game).reached_by(&plan).is_none() {
            return format!("The plan at {wall} is not enough for par, so nothing was built.");
        }
        let years = session.play_out(&mut self.referee, wall);
        years.map_or_else(sentence, |years| self.built(&years, session))
    }

    fn status(&self, session: &Session) -> String {
        let game = self.referee.game();
        if game.is_over() {
            return self.game_over(session);
        }
        let held = game.held();
        let taxes = match held.cities() {
            0..=MOST_LISTED => joined(game.realm().taxes_of(held), ", "),
            _ => format!("{} in all", grouped(game.realm().tax(held))),
        };
        let year = game.year_number();
        let gold = game.gold();
        lines([
            Some(format!(
                "Year {year}. Gold {gold}. You hold {held}, paying {taxes}."
            )),
            self.best()
                .filter(|_| self.referee.bookmark().panel == Panel::Full),
            pencil::crosses(&self.referee.bookmark().notes, held),
            Some(format!(
                "Which wall, {} to {}?",
                held.first(),
                held.last() - 1
            )),
        ])
    }

    fn pencil(&mut self, request: Request, session: &mut Session) -> String {
        match request {
            Request::Refused(reply) => reply,
            Request::Look(plan) => pencil::look(&plan, Some(Goal::par(self.referee.game()))),
            Request::Stroke(stroke) => {
                match session.obey(&mut self.referee, Command::Pencil(stroke)) {
                    Ok(_) => pencil::listed(
                        stroke,
                        &self.referee.bookmark().notes,
                        self.referee.game().held(),
                    ),
                    Err(error) => sentence(error),
                }
            }
        }
    }

    fn hint(&mut self, everything: bool, session: &mut Session) -> String {
        if let Err(error) = session.obey(&mut self.referee, Command::Hint) {
            return sentence(error);
        }
        let game = self.referee.game();
        match game.held().middle_wall() {
            Some(middle) if !everything => format!(
                "Still to gain {}. {}",
                game.opt(),
                narration::nudge(game, middle)
            ),
            _ => self
                .best()
                .unwrap_or_else(|| self.review(self.referee.shows_answers())),
        }
    }

    /// Names and explains the best wall, or returns `None` once the game is over.
    fn best(&self) -> Option<String> {
        let game = self.referee.game();
        let reason = narration::reason(&game.table().best_year(game.held())?);
        let walls = joined(game.best_walls(), " or ");
        Some(format!(
            "Best wall {walls}. Still to gain {}.\n{reason}",
            game.opt()
        ))
    }

    /// Sums up a finished game. The line with the gold and par comes last, for scripts.
    fn game_over(&self, session: &Session) -> String {
        let referee = &self.referee;
        let game = referee.game();
        let mut summary = session.summary(referee);
        let ending = session
            .campaign_ended(referee)
            .map(|campaign| narration::ending(session.progress().tally(campaign)));
        let next = if referee.playlist().is_series() {
            "next, "
        } else {
            ""
        };
        lines([
            Some(self.review(referee.answers_are_free())).filter(|review| !review.is_empty()),
            Some(joined(
                [summary.headline.as_str()].into_iter().chain(summary.crown),
                " ",
            )),
            summary.no_crown.take(),
            super::closing(summary, ending),
            session.swap_on_offer(referee).map(offer),
            Some(format!("Type {next}undo, restart or quit.")),
            Some(format!(
                "Game over. Gold {}. Par {}.",
                game.gold(),
                game.table().par()
            )),
        ])
    }

    fn review(&self, with_answers: bool) -> String {
        let years = review(self.referee.game())
            .into_iter()
            .map(|reviewed| Some(judged(&reviewed, with_answers)));
        lines(years.chain([self.referee.story().lesson.clone().filter(|_| with_answers)]))
    }

    fn next(&mut self, session: &mut Session) -> String {
        let Some((level, playlist)) = session.level_after(self.referee.playlist()) else {
            return "No level follows this one.".to_owned();
        };
        let start = Start {
            resume: self.resumes,
            hints: None,
        };
        session
            .start(level, playlist, start)
            .map_or_else(sentence, |referee| {
                self.referee = referee;
                self.opening(session)
            })
    }
}

fn offer(offer: Offer) -> String {
    match offer {
        Offer::Levels => format!(
            "For another kind of puzzle, run: {} --plain",
            swaps::COMMAND
        ),
        Offer::Daily(date) => format!(
            "For the day's swap puzzle, run: {} --plain daily-swap-{date}",
            swaps::COMMAND
        ),
    }
}

fn commands() -> String {
    format!(
        "Type a wall's number to build it: 2 is the wall between cities 2 and 3. Other commands: \
         {}, finish 2 (play out a plan that is enough for par), \
         nudge, hint, undo, redo, restart, review, retry 1 (go back to that year), next, \
         help, quit.",
        pencil::COMMANDS
    )
}

fn judged(reviewed: &ReviewedYear, with_answers: bool) -> String {
    let number = reviewed.number;
    let wall = reviewed.played.wall();
    let cost = grouped(reviewed.cost());
    match reviewed.cost() {
        0 => format!("In year {number}, {wall} was best."),
        _ if with_answers => format!(
            "In year {number}, {wall} cost {cost} gold; {} was best. {} {}",
            reviewed.best.wall(),
            narration::leaves(&reviewed.played),
            narration::leaves(&reviewed.best)
        ),
        _ => format!(
            "In year {number}, {wall} cost {cost} gold. Type retry {number}, or hint to see why."
        ),
    }
}
