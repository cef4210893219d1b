//! Words the summary of a finished game of any mode. The screen and `--plain` only lay it out.

use jiff::civil::Date;

use super::{LONGEST_SHARE, medals, swaps};
use crate::referee::{Award, Medal, Mode, Referee, Standing, Swaps, Walls};

pub(crate) struct Summary {
    /// The sentence that compares the result with par or the target.
    pub headline: String,
    pub crown: Option<&'static str>,
    /// The reason that a win earned no crown.
    pub no_crown: Option<String>,
    /// The player's standing in the chapter that this game closed, if it closed one.
    pub closed: Option<Standing>,
    /// A sentence on what a daily puzzle did for the run of days.
    pub run: Option<String>,
    pub daily_line: Option<String>,
    /// The command that plays this puzzle, unless it is a daily one or too long to share.
    pub command: Option<String>,
    /// A sentence on how many swaps were tried up to the puzzle's first win.
    pub tries: Option<String>,
}

/// The facts from the player's saved progress that a game's summary needs.
pub(crate) struct History {
    /// The best medal that the player has won on this realm.
    pub best: Option<Medal>,
    pub closed: Option<Standing>,
    /// Whether a daily puzzle was finished on its own date.
    pub is_on_time: bool,
    pub run: usize,
    pub tries: Option<usize>,
}

/// The parts of a summary that each game mode words in its own way.
pub(crate) trait Narrated: Mode {
    const CROWN: &'static str;
    /// The command that plays a realm in this mode, once its taxes are added.
    const COMMAND: &'static str;

    fn headline(referee: &Referee<Self>) -> String;
    fn why_no_crown(award: &Award) -> Option<String>;
    fn daily_line(
        referee: &Referee<Self>,
        date: Date,
        medal: Medal,
        tries: Option<usize>,
    ) -> String;
}

impl Summary {
    pub(crate) fn new<M: Narrated>(referee: &Referee<M>, history: History) -> Self {
        let award = referee.award();
        let reasons = award.and_then(M::why_no_crown);
        let daily = referee.playlist().date().zip(award);
        let tries = history.tries.filter(|_| referee.is_won());
        let command = super::share_command(M::COMMAND, referee.mode().realm(), LONGEST_SHARE);
        Self {
            headline: M::headline(referee),
            crown: award
                .filter(|award| award.medal == Medal::Crown)
                .map(|_| M::CROWN),
            no_crown: reasons.map(|reasons| medals::no_crown(&reasons, history.best)),
            closed: history.closed,
            run: daily.map(|_| medals::run(history.is_on_time, history.run)),
            daily_line: daily.map(|(date, award)| M::daily_line(referee, date, award.medal, tries)),
            command: command.filter(|_| daily.is_none()),
            tries: tries.map(swaps::solved_in),
        }
    }

    pub(crate) fn line_to_share(&self) -> Option<&str> {
        self.daily_line.as_deref().or(self.command.as_deref())
    }
}

impl Narrated for Walls {
    const CROWN: &'static str = medals::standing(Medal::Crown);
    const COMMAND: &'static str = super::PLAY_COMMAND;

    fn headline(referee: &Referee<Self>) -> String {
        super::result(referee.game())
    }

    fn why_no_crown(award: &Award) -> Option<String> {
        medals::reasons(&award.withheld_for)
    }

    fn daily_line(referee: &Referee<Self>, date: Date, medal: Medal, _: Option<usize>) -> String {
        medals::daily_line(date, medal, referee.game())
    }
}

impl Narrated for Swaps {
    const CROWN: &'static str = swaps::standing(Medal::Crown);
    const COMMAND: &'static str = swaps::COMMAND;

    fn headline(referee: &Referee<Self>) -> String {
        let par = referee.commit().map(|commit| commit.game.table().par());
        swaps::result(par.unwrap_or(referee.par_before()), referee.target())
    }

    fn why_no_crown(award: &Award) -> Option<String> {
        swaps::reasons(&award.withheld_for)
    }

    fn daily_line(_: &Referee<Self>, date: Date, medal: Medal, tries: Option<usize>) -> String {
        swaps::daily_line(date, medal, tries)
    }
}
