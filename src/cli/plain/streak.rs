//! The dialogue of `lastwall streak --plain`.

use super::pencil::{self, Request};
use super::{Dialogue, lines, not_understood, wall_to_build};
use crate::narration::{self, STREAK_RULES};
use crate::realm::Wall;
use crate::referee::{Answered, MOST_MISSES, Streak};
use crate::session::{Session, Unanswered};
use crate::text::{joined, sentence};

pub(in crate::cli) struct StreakLines(pub Streak);

impl Dialogue for StreakLines {
    fn opening(&self, session: &Session) -> String {
        let card = self.0.card();
        let standing = match card.answers.len() {
            0 => "A new streak.".to_owned(),
            _ => format!("Your streak goes on. {}", self.tally()),
        };
        let record = narration::record(card, false, session.progress().best_streak());
        let question = self.question(session);
        format!(
            "{standing} {record}\n{STREAK_RULES}\n{}\n{question}",
            commands()
        )
    }

    fn answer(&mut self, line: &str, session: &mut Session) -> String {
        match Request::in_line(line, self.0.game(), &self.0.card().notes) {
            Some(Request::Refused(reply)) => return reply,
            Some(Request::Look(plan)) => return pencil::look(&plan, None),
            Some(Request::Stroke(stroke)) => {
                session.pencil_in_streak(&mut self.0, stroke);
                return pencil::listed(stroke, &self.0.card().notes, self.0.game().held());
            }
            None => {}
        }
        if let Some(wall) = wall_to_build(line) {
            return self.build(wall, session);
        }
        match line.split(' ').next().unwrap_or_default() {
            "hint" | "nudge" | "undo" | "u" | "redo" | "restart" => {
                "A streak has no hints, and takes no wall back.".to_owned()
            }
            "help" | "?" => format!("{}\n{STREAK_RULES}\n{}", narration::RULES, commands()),
            "" => self.question(session),
            _ => not_understood(line, "a wall", &commands()),
        }
    }

    fn is_over(&self) -> bool {
        self.0.card().is_over()
    }
}

impl StreakLines {
    fn build(&mut self, wall: Wall, session: &mut Session) -> String {
        let reply = match session.answer(&mut self.0, wall) {
            Err(Unanswered::Refused(refusal)) => return sentence(refusal),
            Err(moved_on) => sentence(moved_on),
            Ok(right) if right.is_right() => narration::right(&right),
            Ok(miss) => explanation(&miss),
        };
        let tally = (!self.is_over()).then(|| self.tally());
        lines([Some(reply), tally, Some(self.question(session))])
    }

    fn tally(&self) -> String {
        let card = self.0.card();
        format!(
            "Score {}. Misses {} of {MOST_MISSES}.",
            card.score(),
            card.misses()
        )
    }

    /// Asks about the next realm, or sums up a finished streak with the score last, for scripts.
    fn question(&self, session: &Session) -> String {
        let card = self.0.card();
        let realm = self.0.game().realm();
        let progress = session.progress();
        if !card.is_over() {
            let taxes = joined(realm.taxes(), " ");
            let last = realm.cities() - 1;
            return lines([
                Some(format!("Realm {}: {taxes}", self.0.number())),
                pencil::crosses(&card.notes, realm.whole()),
                Some(format!("Which wall, 1 to {last}?")),
            ]);
        }
        let replays = self.0.missed().into_iter().map(|miss| {
            let command =
                narration::share_command(narration::PLAY_COMMAND, miss.game.realm(), usize::MAX)?;
            Some(format!(
                "Play realm {} as a whole game: {}",
                miss.number, command
            ))
        });
        let end = [
            narration::record(card, progress.is_record(card), progress.best_streak()),
            format!("Share it: {}", narration::streak_command(card)),
            narration::streak_over(card),
        ];
        lines(replays.chain(end.map(Some)))
    }
}

fn explanation(miss: &Answered) -> String {
    let idea = narration::missed_idea(miss.game.table(), &miss.reviewed);
    lines([
        Some(format!("A miss: {}", narration::miss(miss))),
        Some(narration::leaves(&miss.reviewed.played)),
        Some(narration::leaves(&miss.reviewed.best)),
        idea.map(|(name, why)| format!("{name}: {why}")),
    ])
}

fn commands() -> String {
    format!(
        "Type a wall's number: 2 is the wall between cities 2 and 3. Other commands: {}, help, \
         quit (the streak is kept).",
        pencil::COMMANDS
    )
}
