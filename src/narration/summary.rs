//! What is said of a finished game, in any mode. The screen and `--plain` only lay it out.

use jiff::civil::Date;

use super::{medals, swaps};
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
    /// The command that plays this realm, once its taxes are added.
    pub command: Option<&'static str>,
}

/// What a game cannot know of itself.
pub(crate) struct History {
    /// The realm's best medal.
    pub best: Option<Medal>,
    pub closed: Option<Standing>,
    /// Whether a daily puzzle was finished on its own date.
    pub is_on_time: bool,
    pub run: usize,
}

/// The words in which the modes differ.
pub(crate) trait Narrated: Mode {
    const CROWN: &'static str;

    fn headline(referee: &Referee<Self>) -> String;
    fn no_crown(award: &Award, best: Option<Medal>) -> Option<String>;
    fn daily_line(referee: &Referee<Self>, date: Date, medal: Medal) -> String;
    fn command(is_daily: bool) -> Option<&'static str>;
}

impl Summary {
    pub(crate) fn new<M: Narrated>(referee: &Referee<M>, history: History) -> Self {
        let award = referee.award();
        let daily = referee.playlist().date().zip(award);
        Self {
            headline: M::headline(referee),
            crown: award
                .filter(|it| it.medal == Medal::Crown)
                .map(|_| M::CROWN),
            no_crown: award.and_then(|award| M::no_crown(award, history.best)),
            closed: history.closed,
            run: daily.map(|_| medals::run(history.is_on_time, history.run)),
            daily_line: daily.map(|(date, award)| M::daily_line(referee, date, award.medal)),
            command: M::command(daily.is_some()),
        }
    }
}

impl Narrated for Walls {
    const CROWN: &'static str = medals::standing(Medal::Crown);

    fn headline(referee: &Referee<Self>) -> String {
        super::result(referee.game())
    }

    fn no_crown(award: &Award, best: Option<Medal>) -> Option<String> {
        medals::no_crown(award, best)
    }

    fn daily_line(referee: &Referee<Self>, date: Date, medal: Medal) -> String {
        medals::daily_line(date, medal, referee.game())
    }

    fn command(_is_daily: bool) -> Option<&'static str> {
        Some(super::PLAY_COMMAND)
    }
}

impl Narrated for Swaps {
    const CROWN: &'static str = swaps::standing(Medal::Crown);

    fn headline(referee: &Referee<Self>) -> String {
        let par = referee.commit().map(|it| it.game.table().par());
        swaps::result(par.unwrap_or(referee.par_before()), referee.target())
    }

    fn no_crown(award: &Award, best: Option<Medal>) -> Option<String> {
        swaps::no_crown(award, best)
    }

    fn daily_line(_referee: &Referee<Self>, date: Date, medal: Medal) -> String {
        swaps::daily_line(date, medal)
    }

    /// What is shared of a daily swap names no city.
    fn command(is_daily: bool) -> Option<&'static str> {
        (!is_daily).then_some(swaps::COMMAND)
    }
}
