//! The play screen: what the keys do, and where each panel goes.

mod chronicle;
mod game_over;
mod hint;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use crate::attempt::Attempt;
use crate::engine::Game;
use crate::progress::{Panel, Progress, Store};
use crate::realm::{Territory, Wall};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, Key, TAB, letter};
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Board, Scene, WallCursor};

const NARROWEST_CHRONICLE: u16 = 21;

pub(super) struct Play {
    attempt: Attempt,
    cursor: WallCursor,
    /// Where the nudge was asked for. It stays there, or moving the cursor would reveal the best wall.
    asked: Option<Wall>,
    scene: Option<Scene>,

    lesson_asked_for: bool,
}

impl Play {
    pub(super) fn new(attempt: Attempt) -> Self {
        let middle = attempt.game().held().middle_wall();
        Self {
            attempt,
            cursor: WallCursor::new(middle),
            asked: middle,
            scene: None,

            lesson_asked_for: false,
        }
    }

    fn shows_lesson(&self) -> bool {
        self.attempt.game().is_over() && (self.lesson_asked_for || self.attempt.shows_answers())
    }

    fn begin_year(&mut self) {
        self.asked = self.attempt.game().held().middle_wall();
        self.cursor.move_to(self.asked);
        self.lesson_asked_for = false;
    }

    fn cycle_hint(&mut self, store: &mut Store) {
        if self.attempt.game().is_over() {
            self.lesson_asked_for = true;
            return self.attempt.count_hint(store);
        }
        self.asked = self.cursor.wall;
        let next = match self.attempt.panel() {
            Panel::Closed => Panel::Nudge,
            Panel::Nudge => Panel::Full,
            Panel::Full => Panel::Closed,
        };
        self.attempt.set_panel(next, store);
    }

    fn draw_panels(&self, canvas: &mut Canvas<'_>, area: Rect, game: &Game, cursor: Option<Wall>) {
        let panel = self.attempt.panel();
        let hint_width = match hint::width(game) {
            _ if panel == Panel::Closed => 0,
            width if width + NARROWEST_CHRONICLE > area.width => area.width,
            width => width.max(area.width * 11 / 20),
        };
        let [hint, chronicle] =
            Layout::horizontal([Constraint::Length(hint_width), Constraint::Fill(1)]).areas(area);
        match (
            panel,
            cursor,
            self.asked.filter(|_| self.scene.is_none()).or(cursor),
        ) {
            (Panel::Nudge, _, Some(asked)) => hint::draw_nudge(canvas, hint, game, asked),
            (Panel::Full, Some(wall), _) => hint::draw_full(canvas, hint, game, wall),
            _ => {}
        }
        if !chronicle.is_empty() {
            chronicle::draw(canvas, chronicle, game, self.attempt.story());
        }
    }
}

impl Screen for Play {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Progress) {
        let (game, gold) = Scene::shown(self.scene, self.attempt.game());
        let stage = match game.is_over() {
            true => Span::styled(" Game over ", theme::SELECTED),
            false => Span::styled(format!("Year {}", game.year_number()), theme::STRONG),
        };
        let labels = [stage]
            .into_iter()
            .chain(widgets::gold_and_par(gold, game.table().par()))
            .collect();
        let body = widgets::header(canvas, area, &self.attempt.story().title, labels);
        // A finished game needs no row for pencil sums, and gives it to its panel.
        let panel_rows = (body.height * 3 / 7).clamp(6, 11) + u16::from(game.is_over());
        let [board, panels] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(panel_rows)]).areas(body);

        let held = game.held();
        let best = if self.attempt.panel() == Panel::Full {
            game.best_walls()
        } else {
            Vec::new()
        };
        let pins: Vec<Wall> = self
            .attempt
            .pins()
            .iter()
            .copied()
            .filter(|&pin| held.has_wall(pin))
            .collect();
        let pins = (!game.is_over()).then_some(pins.as_slice());
        let board_view = Board {
            best: &best,
            pins,
            scene: self.scene,
            ..Board::new(game.realm(), held).under(self.cursor)
        };
        board_view.draw_framed(canvas, board);
        if game.is_over() {
            game_over::draw(canvas, panels, &self.attempt, self.shows_lesson());
        } else {
            self.draw_panels(canvas, panels, &game, board_view.wall());
        }
    }

    fn bindings(&self) -> Vec<Binding> {
        let (attempt, game) = (&self.attempt, self.attempt.game());
        let mut bindings = Vec::new();
        if game.is_over() {
            bindings.extend(
                attempt.has_sequel().then(|| {
                    Binding::letter("n", Action::Next, "next", "the next level or puzzle")
                }),
            );
            bindings.extend(
                (game.year_number() > 1)
                    .then(|| Binding::letter("v", Action::Review, "review", "review each year")),
            );
            let has_hidden_lesson = attempt.story().lesson.is_some() && !self.shows_lesson();
            bindings.extend(has_hidden_lesson.then(|| {
                Binding::new(
                    &[TAB],
                    Action::Hint,
                    "Tab",
                    "",
                    "show the lesson; it counts as a hint",
                )
            }));
        } else {
            let go_to = if game.held().cities() > 24 {
                "go to"
            } else {
                ""
            };
            bindings.push(Binding::sideways(
                "move",
                "move the wall; or click a gap, or turn the wheel",
            ));
            bindings.push(Binding::confirm(
                "build",
                "build the wall; or click its gap again",
            ));
            bindings.push(Binding::new(
                &[TAB],
                Action::Hint,
                "Tab",
                "hint",
                "hint panel: a nudge, then everything, then closed",
            ));
            bindings.extend(
                (attempt.panel() == Panel::Full)
                    .then(|| Binding::letter("b", Action::Best, "best", "move to the best wall")),
            );
            bindings.push(Binding::letter(
                "g",
                Action::GoTo,
                go_to,
                "go to a city's number",
            ));
            bindings.extend([
                Binding::ends("move to the first or the last wall"),
                Binding::pages(),
            ]);
            bindings.push(Binding::letter(
                "m",
                Action::Pin,
                "pin",
                "pin or unpin a pencil wall, to add up stretches",
            ));
        }
        bindings.extend([
            Binding::letter("u", Action::Undo, "undo", "undo a year"),
            Binding::new(
                &[letter('U'), Key::Ctrl('r')],
                Action::Redo,
                "U, Ctrl-R",
                "",
                "redo a year",
            ),
            Binding::letter(
                "r",
                Action::Restart,
                "restart",
                "restart; it counts as an undo",
            ),
            Binding::letter(
                "i",
                Action::Story,
                "",
                "read the level's story and the whole chronicle",
            ),
            Binding::back("back"),
        ]);
        bindings
    }

    fn act(&mut self, action: Action, store: &mut Store, windows: &Windows) -> Next {
        let mut year_changed = false;
        match (
            self.cursor
                .steer(action, self.attempt.game().held(), windows),
            self.cursor.wall,
        ) {
            (Action::Confirm, Some(wall)) => {
                self.scene = self.attempt.build(wall, store).ok().map(Scene::new);
                year_changed = true;
            }
            (Action::Undo, _) => year_changed = self.attempt.undo(store),
            (Action::Redo, _) => year_changed = self.attempt.redo(store),
            (Action::Restart, _) => year_changed = self.attempt.rewind(0, store),
            (Action::Pin, Some(wall)) => self.attempt.toggle_pin(wall, store),
            (Action::Hint, _) => self.cycle_hint(store),
            (Action::Best, _) => self.cursor.move_to(self.attempt.game().best_wall()),
            (Action::GoTo, _) => return Next::Ask(city_prompt(self.attempt.game().held())),
            (Action::Story, _) => {
                return Next::Push(chronicle::page(&self.attempt, self.shows_lesson()));
            }
            (Action::Review, _) => return Next::Replace(Route::Review(self.attempt.clone())),
            (Action::Next, _) => {
                let last = || Next::Notice("That was the last level. Esc goes back.".to_owned());
                return self
                    .attempt
                    .sequel(store)
                    .map_or_else(last, |sequel| Next::Replace(Route::Play(sequel)));
            }
            (Action::Back, _) => return Next::Back,
            _ => {}
        }
        if year_changed {
            self.begin_year();
        }
        Next::Stay
    }

    fn scene(&mut self) -> Option<&mut Option<Scene>> {
        Some(&mut self.scene)
    }
}

fn city_prompt(held: Territory) -> Prompt {
    let range = format!("from {} to {}", held.first(), held.last());
    Prompt::new("Go to city", format!("A number {range}"), move |field| {
        let city = field.numbers().filter(|&[city]| held.contains(city));
        let wall = city.and_then(|[city]| held.nearest_wall(city));
        wall.map(Action::ClickMap)
            .ok_or_else(|| format!("Type a city {range}."))
    })
}
