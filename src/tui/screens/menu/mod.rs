//! The menu, with how the player stands beside each item.

mod title;

use std::rc::Rc;

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};

use crate::level::{Campaign, Kind};
use crate::narration;
use crate::progress::{Place, Progress};
use crate::puzzle::Difficulty;
use crate::referee::Tally;
use crate::session::Session;
use crate::tui::canvas::{Canvas, shortened};
use crate::tui::keys::{Action, Binding};
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Row, medal_badge};
use crate::tutorial::Course;

const MENU_WIDTH: u16 = 60;
/// That of an expert daily puzzle.
const LONGEST_TITLE: usize = 33;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    Unfinished,
    Tutorial,
    Campaign,
    Daily,
    Calendar,
    Streak,
    Swaps,
    NewPuzzle,
    Open,
    Quit,
}

impl Item {
    /// Also what progress remembers. An item that is renamed is only forgotten.
    fn name(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Unfinished => "Unfinished",
            Self::Tutorial => "Tutorial",
            Self::Campaign => "Campaign",
            Self::Daily => "Daily puzzle",
            Self::Calendar => "Calendar",
            Self::Streak => "Streak",
            Self::Swaps => "Swap puzzles",
            Self::NewPuzzle => "New puzzle",
            Self::Open => "Open level",
            Self::Quit => "Quit",
        }
    }

    fn on_offer(progress: &Progress) -> Vec<Self> {
        let games = [Self::Continue, Self::Unfinished]
            .into_iter()
            .take(progress.unfinished().len());
        let always = [
            Self::Tutorial,
            Self::Campaign,
            Self::Daily,
            Self::Calendar,
            Self::Streak,
            Self::Swaps,
            Self::NewPuzzle,
            Self::Open,
            Self::Quit,
        ];
        games.chain(always).collect()
    }
}

pub(super) struct Menu {
    /// `None` until the player moves or chooses.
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

    /// Where the cursor was left; at first the game left in the middle, or the item last opened.
    fn selected(&self, items: &[Item], progress: &Progress) -> usize {
        let wishes = [
            self.cursor.map(Item::name),
            progress.stopped_mid_game().then(|| Item::Continue.name()),
            progress.place(Place::Menu),
            Some(
                if progress.has_played() {
                    Item::Campaign
                } else {
                    Item::Tutorial
                }
                .name(),
            ),
        ];
        let position = |name: &str| items.iter().position(|item| item.name() == name);
        wishes.into_iter().flatten().find_map(position).unwrap_or(0)
    }

    fn row(&self, item: Item, session: &Session) -> Row<'static> {
        let mut line = Line::from(vec![
            Span::styled(format!(" {:13}", item.name()), theme::STRONG),
            Span::raw("  "),
        ]);
        line.extend(self.detail(item, session));
        Row::Item(line)
    }

    fn detail(&self, item: Item, session: &Session) -> Vec<Span<'static>> {
        let progress = session.progress();
        let muted = match item {
            Item::Continue => {
                progress
                    .unfinished()
                    .first()
                    .map_or_else(String::new, |(key, game)| {
                        format!(
                            "{}, {}",
                            shortened(&game.story.title, LONGEST_TITLE),
                            narration::stage(key.kind(), &game.bookmark)
                        )
                    })
            }
            Item::Unfinished => format!("{} games to pick up", progress.unfinished().len()),
            Item::Tutorial if progress.place(Place::Tutorial).is_some() => {
                "pick up where you stopped".to_owned()
            }
            Item::Tutorial => "learn the game, then its algorithm".to_owned(),
            Item::Campaign => return crowns(progress.tally(&self.campaign), Kind::Walls),
            Item::Swaps => match progress.tally(&self.swaps) {
                Tally { at_par: 0, .. } => "exchange two cities to reach a target".to_owned(),
                tally => return crowns(tally, Kind::Swaps),
            },
            Item::Daily => return todays_puzzle(session),
            Item::Calendar => match session.runs().current {
                0 => "no run yet; play any earlier day".to_owned(),
                days => {
                    return vec![Span::styled(
                        format!("a run of {}", narration::days(days)),
                        theme::PLAIN,
                    )];
                }
            },
            Item::Streak => match (progress.streak_to_resume(), progress.best_streak()) {
                (Some(card), _) => format!(
                    "go on at realm {}, score {}",
                    card.answers.len() + 1,
                    card.score()
                ),
                (None, 0) => "one wall a realm, three misses".to_owned(),
                (None, best) => format!("your record is {best}"),
            },
            Item::NewPuzzle => "from easy to expert".to_owned(),
            Item::Open => "a file, a folder or your own taxes".to_owned(),
            Item::Quit => String::new(),
        };
        vec![Span::styled(muted, theme::MUTED)]
    }

    fn choose(&self, item: Item, session: &mut Session) -> Next {
        let route = match item {
            Item::Continue => Route::unfinished(0, session),
            Item::Unfinished => Ok(Route::Unfinished),
            Item::Tutorial => Course::lessons().map(Route::Tutorial).map_err(Into::into),
            Item::Campaign => Ok(Route::Levels(Rc::clone(&self.campaign), None)),
            Item::Daily => Route::daily(session.today(), session),
            Item::Calendar => Ok(Route::Calendar),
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

fn crowns(tally: Tally, kind: Kind) -> Vec<Span<'static>> {
    let style = if tally.crowns > 0 {
        theme::PLAIN
    } else {
        theme::MUTED
    };
    vec![
        Span::styled(
            format!("{} of {} crowns", tally.crowns, tally.levels),
            style,
        ),
        Span::styled(
            format!(", {} {}", tally.at_par, narration::solved(kind)),
            theme::MUTED,
        ),
    ]
}

fn todays_puzzle(session: &Session) -> Vec<Span<'static>> {
    let (progress, today) = (session.progress(), session.today());
    let name = Span::styled(
        format!("{}: {}, ", today.strftime("%A"), Difficulty::on(today)),
        theme::MUTED,
    );
    match progress
        .day(today)
        .filter(|day| day.on_time)
        .and_then(|day| day.best)
    {
        Some(best) => vec![
            name,
            Span::styled("done ", theme::PLAIN),
            medal_badge(Some(best.medal)),
        ],
        None => vec![name, Span::styled("still to play", theme::PLAIN)],
    }
}

impl Screen for Menu {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, session: &Session) {
        let items = Item::on_offer(session.progress());
        let selected = self.selected(&items, session.progress());
        let menu = title::draw(canvas, area, items.len() as u16)
            .centered_horizontally(Constraint::Length(MENU_WIDTH));
        let rows = items
            .into_iter()
            .map(|item| self.row(item, session))
            .collect();
        widgets::list(canvas, menu, rows, selected);
    }

    fn bindings(&self, _: &Session) -> Vec<Binding> {
        Binding::list()
            .into_iter()
            .chain([Binding::confirm("open", "open it; a click does too")])
            .collect()
    }

    fn act(&mut self, action: Action, session: &mut Session, windows: &Windows) -> Next {
        let items = Item::on_offer(session.progress());
        let mut selected = self.selected(&items, session.progress());
        let action = widgets::move_selection(&mut selected, action, items.len(), windows);
        self.cursor = Some(items[selected]);
        if action == Action::Confirm {
            self.choose(items[selected], session)
        } else {
            Next::Stay
        }
    }
}
