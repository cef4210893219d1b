//! The menu, with how the player stands beside each item.

mod title;

use std::rc::Rc;

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::level::{Campaign, Kind};
use crate::narration;
use crate::progress::{Place, Progress};
use crate::referee::Tally;
use crate::session::Session;
use crate::tui::canvas::{Canvas, below, part, shortened};
use crate::tui::keys::{Action, Binding, Key, letter};
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Row, medal_badge};
use crate::tutorial::Course;

const MENU_WIDTH: u16 = 68;
/// The width of the longest title that is shown whole, which is an expert daily puzzle's.
const LONGEST_TITLE: usize = 33;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    Tutorial,
    Campaign,
    Daily,
    Streak,
    Swaps,
    NewPuzzle,
    Open,
    Quit,
}

impl Item {
    /// Returns the item's label. Progress saves it as the last choice, so a rename forgets that.
    fn name(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Tutorial => "Tutorial",
            Self::Campaign => "Campaign",
            Self::Daily => "Daily puzzle",
            Self::Streak => "Streak",
            Self::Swaps => "Swap puzzles",
            Self::NewPuzzle => "New puzzle",
            Self::Open => "Open level",
            Self::Quit => "Quit",
        }
    }

    fn on_offer(progress: &Progress) -> Vec<Self> {
        let game = (!progress.unfinished().is_empty()).then_some(Self::Continue);
        let always = [
            Self::Tutorial,
            Self::Campaign,
            Self::Daily,
            Self::Streak,
            Self::Swaps,
            Self::NewPuzzle,
            Self::Open,
            Self::Quit,
        ];
        game.into_iter().chain(always).collect()
    }

    /// Returns the label and the route of the screen that → opens from this item, if it has one.
    fn more(self, progress: &Progress) -> Option<(String, Route)> {
        match (self, progress.unfinished().len()) {
            (Self::Continue, games @ 2..) => Some((format!("all {games}"), Route::Unfinished)),
            (Self::Daily, _) => Some(("calendar".to_owned(), Route::Calendar)),
            _ => None,
        }
    }
}

pub(super) struct Menu {
    /// The item under the cursor, or `None` until the player moves or chooses.
    cursor: Option<Item>,
    campaign: Rc<Campaign>,
    swaps: Rc<Campaign>,
}

impl Menu {
    pub(super) fn new() -> Self {
        Self {
            cursor: None,
            campaign: Rc::new(Campaign::built_in(Kind::Walls)),
            swaps: Rc::new(Campaign::built_in(Kind::Swaps)),
        }
    }

    /// Returns the selected index. It starts on an interrupted game, or on the item last opened.
    fn selected(&self, items: &[Item], progress: &Progress) -> usize {
        let fallback = if progress.has_played() {
            Item::Campaign
        } else {
            Item::Tutorial
        };
        let candidates = [
            self.cursor.map(Item::name),
            progress.stopped_mid_game().then(|| Item::Continue.name()),
            progress.place(Place::Menu),
            Some(fallback.name()),
        ];
        let position = |name: &str| items.iter().position(|item| item.name() == name);
        let mut names = candidates.into_iter().flatten();
        names.find_map(position).unwrap_or(0)
    }

    fn line(&self, item: Item, session: &Session) -> Line<'static> {
        let mut line = Line::from(vec![
            Span::styled(format!(" {:13}", item.name()), theme::STRONG),
            Span::raw("  "),
        ]);
        line.extend(self.detail(item, session));
        line
    }

    fn detail(&self, item: Item, session: &Session) -> Vec<Span<'static>> {
        let progress = session.progress();
        let muted = match item {
            Item::Continue => match progress.unfinished().first() {
                Some((key, game)) => {
                    let title = shortened(&game.story.title, LONGEST_TITLE);
                    format!("{title}, {}", narration::stage(key.kind, &game.bookmark))
                }
                None => String::new(),
            },
            Item::Tutorial if progress.has_played() => {
                "the rules, and then the algorithm".to_owned()
            }
            Item::Tutorial if progress.place(Place::Tutorial).is_some() => {
                "pick up where you stopped".to_owned()
            }
            Item::Tutorial => "new here? Learn to play in a few steps".to_owned(),
            Item::Campaign => return crowns(progress.tally(&self.campaign)),
            Item::Swaps => match progress.tally(&self.swaps) {
                Tally { at_par: 0, .. } => "which two cities should change places?".to_owned(),
                tally => return crowns(tally),
            },
            Item::Daily => return todays_puzzle(session),
            Item::Streak => match (progress.streak_to_resume(), progress.best_streak()) {
                (Some(card), _) => format!("go on, with {} right so far", card.score()),
                (None, 0) => "quick puzzles, until you get three wrong".to_owned(),
                (None, best) => format!("your record is {best}"),
            },
            Item::NewPuzzle => "a fresh one, from easy to expert".to_owned(),
            Item::Open => "play a file, or type your own numbers".to_owned(),
            Item::Quit => String::new(),
        };
        vec![Span::styled(muted, theme::MUTED)]
    }

    fn choose(&self, item: Item, session: &mut Session) -> Next {
        let route = match item {
            Item::Continue => Route::unfinished(0, session),
            Item::Tutorial => Course::lessons().map(Route::Tutorial).map_err(Into::into),
            Item::Campaign => Ok(Route::Levels(Rc::clone(&self.campaign), None)),
            Item::Daily => {
                let kind = still_to_play(session).first().copied();
                Route::daily(kind.unwrap_or(Kind::Walls), session.today(), session)
            }
            Item::Streak => Ok(Route::streak(None, session)),
            Item::Swaps => Ok(Route::Levels(Rc::clone(&self.swaps), None)),
            Item::NewPuzzle => Ok(Route::NewPuzzle),
            Item::Open => Ok(Route::Open),
            Item::Quit => return Next::Quit,
        };
        session.remember(Place::Menu, item.name());
        Next::push_or_notice(route)
    }
}

fn crowns(tally: Tally) -> Vec<Span<'static>> {
    let style = if tally.at_par > 0 {
        theme::PLAIN
    } else {
        theme::MUTED
    };
    let solved = format!("{} of {} levels solved", tally.at_par, tally.levels);
    let crowns = match tally.crowns {
        0 => String::new(),
        crowns => format!(", {crowns} with a crown"),
    };
    vec![
        Span::styled(solved, style),
        Span::styled(crowns, theme::MUTED),
    ]
}

/// Returns the kinds of daily puzzle that have not been finished today.
fn still_to_play(session: &Session) -> Vec<Kind> {
    let is_open = |&kind: &Kind| !session.progress().is_on_time(session.today(), kind);
    Kind::ALL.into_iter().filter(is_open).collect()
}

fn todays_puzzle(session: &Session) -> Vec<Span<'static>> {
    let progress = session.progress();
    let today = session.today();
    let run = session.runs().current;
    let standing = match still_to_play(session)[..] {
        [] => "both played ",
        [Kind::Swaps] => "walls played ",
        [Kind::Walls] => "swap played ",
        // The days in a row need the room.
        _ if run >= 2 => "walls or swap (s)",
        _ => "walls (Enter) or swap (s)",
    };
    let mut detail = vec![Span::styled(standing, theme::PLAIN)];
    let days = Kind::ALL
        .into_iter()
        .filter_map(|kind| progress.day(today, kind));
    let results = days.filter(|day| day.on_time).filter_map(|day| day.best);
    detail.extend(results.map(|best| medal_badge(Some(best.medal))));
    if run >= 2 {
        detail.push(Span::styled(format!("; {run} days in a row"), theme::MUTED));
    }
    detail
}

/// Draws a clickable → at the end of a row, and `name` too if it fits after `taken` columns.
fn draw_more(canvas: &mut Canvas<'_>, row: Rect, taken: usize, name: &str, index: usize) {
    let name = Span::styled(format!(" {name:8}"), theme::PLAIN);
    let mut label = Line::from(Span::styled(" →", theme::CURSOR));
    if taken + label.width() + name.width() <= row.width.into() {
        label.push_span(name);
    }
    let column = usize::from(row.width).saturating_sub(label.width());
    let place = part(row, column, 0, label.width(), 1);
    canvas.line(place, 0, label);
    canvas.target(place, Action::ClickMore(index));
}

impl Screen for Menu {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, session: &Session) {
        let items = Item::on_offer(session.progress());
        let selected = self.selected(&items, session.progress());
        let is_new = !session.progress().has_played();
        let menu = title::draw(canvas, area, items.len() as u16 + u16::from(is_new))
            .centered_horizontally(Constraint::Length(MENU_WIDTH));
        let lines = Vec::from_iter(items.iter().map(|&item| self.line(item, session)));
        let rows = lines.iter().cloned().map(Row::Item).collect();
        widgets::list(canvas, menu, rows, selected);
        for (index, item) in items.iter().enumerate() {
            if let Some((name, _)) = item.more(session.progress()) {
                let taken = "▸ ".width() + lines[index].width();
                draw_more(canvas, below(menu, index), taken, &name, index);
            }
        }
        if is_new {
            let note = Line::styled("The mouse works too.", theme::MUTED);
            canvas.line(menu, items.len(), note.centered());
        }
    }

    fn bindings(&self, _: &Session) -> Vec<Binding> {
        let more = Binding::new(
            &[Key::Code(KeyCode::Right), letter('l'), letter('>')],
            Action::Right,
            "→, l",
            "",
            "beside the daily puzzle, its calendar; beside Continue, all unfinished games",
        );
        let swap = Binding::letter("s", Action::Swap, "", "play today's swap puzzle");
        let open = Binding::confirm("open", "open it; a click does too");
        super::list_bindings([open, more, swap])
    }

    fn act(&mut self, action: Action, session: &mut Session, windows: &Windows) -> Next {
        let items = Item::on_offer(session.progress());
        let (mut selected, action) = match action {
            Action::ClickMore(index) => (index, Action::Right),
            _ => (self.selected(&items, session.progress()), action),
        };
        let action = widgets::move_selection(&mut selected, action, items.len(), windows);
        let item = *self.cursor.insert(items[selected]);
        match (action, item.more(session.progress())) {
            (Action::Confirm, _) => self.choose(item, session),
            (Action::Swap, _) => {
                Next::push_or_notice(Route::daily(Kind::Swaps, session.today(), session))
            }
            (Action::Right, Some((_, route))) => Next::Push(route),
            _ => Next::Stay,
        }
    }
}
