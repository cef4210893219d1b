//! What is said of a finished game, in any mode. The screen and `--plain` only lay it out.

use jiff::civil::Date;

use super::{LONGEST_SHARE, medals, swaps};
use crate::referee::{Award, Medal, Mode, Referee, Standing, Swaps, Walls};

pub(crate) struct Summary {
    /// How the game compares with its target.
    pub headline: String,
    pub crown: Option<&'static str>,
    /// Why the target earned none.
    pub no_crown: Option<String>,
    /// The chapter that this game closed.
    pub closed: Option<Standing>,
    /// For a daily puzzle: what it did for the run of days, and a line to pass on.
    pub run: Option<String>,
    pub daily_line: Option<String>,
    /// For any other puzzle, the command that plays it, unless that is too long to pass on.
    pub command: Option<String>,
    /// How many swaps were tried up to the puzzle's first win.
    pub tries: Option<String>,
}

/// What a game cannot know of itself.
pub(crate) struct History {
    /// The realm's best medal.
    pub best: Option<Medal>,
    pub closed: Option<Standing>,
    /// Whether a daily puzzle was finished on its own date.
    pub is_on_time: bool,
    pub run: usize,
    pub tries: Option<usize>,
}

/// The words in which the modes differ.
pub(crate) trait Narrated: Mode {
    const CROWN: &'static str;
    /// The command that plays a realm in this mode, once its taxes are added.
    const COMMAND: &'static str;

    fn headline(referee: &Referee<Self>) -> String;
    fn no_crown(award: &Award, best: Option<Medal>) -> Option<String>;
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
        let daily = referee.playlist().date().zip(award);
        let tries = history.tries.filter(|_| referee.is_won());
        let command = super::share_command(M::COMMAND, referee.mode().realm(), LONGEST_SHARE);
        Self {
            headline: M::headline(referee),
            crown: award
                .filter(|it| it.medal == Medal::Crown)
                .map(|_| M::CROWN),
            no_crown: award.and_then(|award| M::no_crown(award, history.best)),
            closed: history.closed,
            run: daily.map(|_| medals::run(history.is_on_time, history.run)),
            daily_line: daily.map(|(date, award)| M::daily_line(referee, date, award.medal, tries)),
            command: command.filter(|_| daily.is_none()),
            tries: tries.map(swaps::solved_in),
        }
    }

    /// The one line that a player can pass on.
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

    fn no_crown(award: &Award, best: Option<Medal>) -> Option<String> {
        medals::no_crown(award, best)
    }

    fn daily_line(referee: &Referee<Self>, date: Date, medal: Medal, _: Option<usize>) -> String {
        medals::daily_line(date, medal, referee.game())
    }
}

impl Narrated for Swaps {
    const CROWN: &'static str = swaps::standing(Medal::Crown);
    const COMMAND: &'static str = swaps::COMMAND;

    fn headline(referee: &Referee<Self>) -> String {
        let par = referee.commit().map(|it| it.game.table().par());
        swaps::result(par.unwrap_or(referee.par_before()), referee.target())
    }

    fn no_crown(award: &Award, best: Option<Medal>) -> Option<String> {
        swaps::no_crown(award, best)
    }

    fn daily_line(_: &Referee<Self>, date: Date, medal: Medal, tries: Option<usize>) -> String {
        swaps::daily_line(date, medal, tries)
    }
}
