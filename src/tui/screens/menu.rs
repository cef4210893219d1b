//! The title and the menu.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::attempt::Attempt;
use crate::level::{Campaign, Source};
use crate::progress::{Origin, Progress, Store};
use crate::puzzle::{Difficulty, today};
use crate::realm::Realm;
use crate::tui::canvas::{Canvas, shortened};
use crate::tui::keys::{Action, Binding};
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Board, Pixels, Row};
use crate::tutorial::Course;

const LAST: [&str; 7] = [
    "##.....####...#####.######",
    "##....##..##.##.......##..",
    "##....##..##.##.......##..",
    "##....######..####....##..",
    "##....##..##.....##...##..",
    "##....##..##.....##...##..",
    "#####.##..##.#####....##..",
];
const WALL: [&str; 7] = [
    "##...##..####..##....##...",
    "##...##.##..##.##....##...",
    "##...##.##..##.##....##...",
    "##.#.##.######.##....##...",
    "#######.##..##.##....##...",
    "###.###.##..##.##....##...",
    "##...##.##..##.#####.#####",
];
const TITLE_GAP: usize = 5;
const SKYLINE: [u32; 8] = [2, 6, 3, 9, 7, 1, 5, 3];
const MENU_WIDTH: u16 = 54;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    Tutorial,
    Campaign,
    Daily,
    NewPuzzle,
    Open,
    Quit,
}

pub(super) struct Menu {
    /// `None` until the player moves: then the item that suits their progress is selected.
    chosen: Option<Item>,
    campaign: Campaign,
}

impl Menu {
    pub(super) fn new() -> Self {
        Self {
            chosen: None,
            campaign: Campaign::built_in(),
        }
    }

    /// The items on offer, and the position of the selected one.
    fn items(&self, progress: &Progress) -> (Vec<Item>, usize) {
        let always = [
            Item::Tutorial,
            Item::Campaign,
            Item::Daily,
            Item::NewPuzzle,
            Item::Open,
            Item::Quit,
        ];
        let items: Vec<Item> = progress
            .game
            .iter()
            .map(|_| Item::Continue)
            .chain(always)
            .collect();
        let suggested = match progress.game {
            Some(_) => Item::Continue,
            None if progress.has_played() => Item::Campaign,
            None => Item::Tutorial,
        };
        let selected = items
            .iter()
            .position(|&item| item == self.chosen.unwrap_or(suggested));
        (items, selected.unwrap_or(0))
    }

    fn row(&self, item: Item, progress: &Progress) -> Row<'static> {
        let (name, detail) = match item {
            Item::Continue => {
                let game = progress.game.as_ref();
                let place = game.map(|game| {
                    format!(
                        "{}, year {}",
                        shortened(&game.story.title, 26),
                        game.walls.len() + 1
                    )
                });
                (
                    "Continue",
                    crate::text::printable(&place.unwrap_or_default()),
                )
            }
            Item::Tutorial if progress.tutorial_step.is_some() => {
                ("Tutorial", "pick up where you stopped".to_owned())
            }
            Item::Tutorial => ("Tutorial", "learn the game, then its algorithm".to_owned()),
            Item::Campaign => (
                "Campaign",
                format!(
                    "{} of {} levels at par",
                    progress.solved(&self.campaign),
                    self.campaign.entries.len()
                ),
            ),
            Item::Daily => (
                "Daily puzzle",
                format!("{}: {}", today().strftime("%A"), Difficulty::on(today())),
            ),
            Item::NewPuzzle => ("New puzzle", "from easy to expert".to_owned()),
            Item::Open => (
                "Open level",
                "a file, a folder or your own taxes".to_owned(),
            ),
            Item::Quit => ("Quit", String::new()),
        };
        Row::Item(Line::from(vec![
            Span::styled(format!(" {name:13}"), theme::STRONG),
            Span::styled(format!("  {detail}"), theme::MUTED),
        ]))
    }

    fn choose(&self, item: Item, store: &mut Store) -> anyhow::Result<Next> {
        Ok(Next::Push(match item {
            Item::Continue => match store.progress().game.as_ref().map(Attempt::resume) {
                Some(attempt) => Route::Play(attempt.map_err(|error| {
                    anyhow::anyhow!("The saved game cannot be replayed: {error}.")
                })?),
                None => return Ok(Next::Stay),
            },
            Item::Tutorial => Route::Tutorial(Course::lessons()?),
            Item::Campaign => Route::Levels(self.campaign.clone(), None),
            Item::Daily => Route::Play(Attempt::resume_or_start(
                Source::Daily("daily".to_owned()).load()?,
                Origin::Daily,
                None,
                store,
            )?),
            Item::NewPuzzle => Route::NewPuzzle,
            Item::Open => Route::Open,
            Item::Quit => return Ok(Next::Quit),
        }))
    }
}

impl Screen for Menu {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, progress: &Progress) {
        let (items, selected) = self.items(progress);
        let skyline_rows = area.height.saturating_sub(items.len() as u16 + 9).min(14);
        let heights = [
            4,
            1,
            2,
            if skyline_rows < 4 { 0 } else { skyline_rows },
            items.len() as u16,
        ];
        let [title, _, motto, skyline, menu] = Layout::vertical(heights.map(Constraint::Length))
            .flex(Flex::Center)
            .areas(area);

        let word = LAST[0].len();
        let mut pixels = Pixels::new(
            title.centered_horizontally(Constraint::Length((2 * word + TITLE_GAP) as u16)),
        );
        pixels.stamp(0, &LAST, theme::WEST, false);
        pixels.stamp((word + TITLE_GAP) as isize, &WALL, theme::MASONRY, false);
        pixels.draw(canvas);
        canvas.line(
            motto,
            0,
            Line::from("Last Wall: one wall a year, against a perfect enemy").centered(),
        );

        if let Ok(realm) = Realm::new(SKYLINE) {
            let cursor = realm.whole().middle_wall();
            Board {
                cursor,
                ..Board::scenery(&realm)
            }
            .draw(canvas, skyline);
        }
        let rows = items
            .into_iter()
            .map(|item| self.row(item, progress))
            .collect();
        widgets::list(
            canvas,
            menu.centered_horizontally(Constraint::Length(MENU_WIDTH)),
            rows,
            selected,
        );
    }

    fn bindings(&self) -> Vec<Binding> {
        Binding::list()
            .into_iter()
            .chain([Binding::confirm("open", "open it; a click does too")])
            .collect()
    }

    fn act(&mut self, action: Action, store: &mut Store, windows: &Windows) -> Next {
        let (items, mut selected) = self.items(store.progress());
        if widgets::move_selection(&mut selected, action, items.len(), windows) != Action::Confirm {
            self.chosen = Some(items[selected]);
            return Next::Stay;
        }
        self.chosen = None;
        self.choose(items[selected], store)
            .unwrap_or_else(|error| Next::Notice(error.to_string()))
    }
}
