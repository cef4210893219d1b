//! The wall cursor, and the pencil that plans the years after it.

use std::borrow::Cow;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::{Board, Tiers, WallCursor};
use crate::engine::Game;
use crate::narration;
use crate::pencil::{Pins, Plan, Stroke};
use crate::realm::{Realm, Territory, Wall};
use crate::tui::canvas::{Canvas, below, part};
use crate::tui::keys::{Action, Binding, ENTER, ESC, Key, letter};
use crate::tui::scroll::Windows;
use crate::tui::theme;

/// What is planned for.
#[derive(Clone, Copy)]
pub(in crate::tui) struct Sheet<'a> {
    pub realm: &'a Realm,
    pub held: Territory,
    pub pins: &'a Pins,
}

impl<'a> Sheet<'a> {
    pub(in crate::tui) fn of(game: &'a Game, pins: &'a Pins) -> Self {
        Self {
            realm: game.realm(),
            held: game.held(),
            pins,
        }
    }
}

/// A pin on trial. It slides while the wall stays, so its worth to that wall is seen at once.
#[derive(Clone, Copy)]
struct Pencil {
    at: WallCursor,
    /// The rank of the pin that it has lifted.
    carries: Option<usize>,
}

pub(in crate::tui) struct Planner {
    pub cursor: WallCursor,
    pencil: Option<Pencil>,
}

/// What became of an action.
pub(in crate::tui) enum Steered {
    /// It is for the screen.
    Passed(Action),
    /// The planner took it, and may want the pins changed.
    Taken(Option<Stroke>),
}

impl Planner {
    pub(in crate::tui) fn new(wall: Option<Wall>) -> Self {
        Self {
            cursor: WallCursor::new(wall),
            pencil: None,
        }
    }

    pub(in crate::tui) fn steer(
        &mut self,
        action: Action,
        sheet: Sheet<'_>,
        windows: &Windows,
    ) -> Steered {
        let Some(wall) = self.cursor.wall else {
            return Steered::Passed(action);
        };
        let stroke = match (action, self.pencil) {
            (Action::ClickPin(pin), _) => Some(Stroke::Toggle(pin)),
            (Action::ClearPins, _) => {
                self.pencil = None;
                Some(Stroke::Clear)
            }
            (Action::Pin, None) => Some(Stroke::Toggle(wall)),
            (Action::Pin, Some(_)) => self.pin_or_lift(sheet.pins),
            (Action::Down, _) => {
                let stroke = self.trial(sheet.pins);
                let from = self.pencil.and_then(|pencil| pencil.at.wall);
                let next = next_place(sheet, wall, &self.with_trial(sheet), from);
                self.pencil = next.map(|at| Pencil {
                    at: WallCursor::new(Some(at)),
                    carries: None,
                });
                stroke
            }
            (Action::Up, _) => {
                self.pencil = None;
                None
            }
            (Action::ClickWall(there), Some(_)) => {
                *self = Self::new(Some(there));
                self.cursor.clicked = true;
                None
            }
            (_, Some(mut pencil)) => {
                let from = pencil.at;
                pencil.at.steer(action, sheet.held, windows);
                if pencil.at.wall == Some(wall) {
                    let onward = if from.wall < Some(wall) {
                        Action::Right
                    } else {
                        Action::Left
                    };
                    pencil.at.steer(onward, sheet.held, windows);
                }
                if pencil.at.wall != Some(wall) {
                    self.pencil = Some(pencil);
                }
                return Steered::Passed(action);
            }
            (_, None) => return Steered::Passed(self.cursor.steer(action, sheet.held, windows)),
        };
        Steered::Taken(stroke)
    }

    fn pin_or_lift(&mut self, pins: &Pins) -> Option<Stroke> {
        let (trial, pencil) = (self.trial(pins), self.pencil.as_mut()?);
        let wall = pencil.at.wall?;
        pencil.carries = pins.rank(wall);
        trial.or(Some(Stroke::Toggle(wall)))
    }

    /// The stroke that would pin where the pencil is. None if a pin is there.
    fn trial(&self, pins: &Pins) -> Option<Stroke> {
        let pencil = self.pencil?;
        let wall = pencil.at.wall.filter(|&wall| !pins.contains(wall))?;
        Some(Stroke::Place(wall, pencil.carries.unwrap_or(usize::MAX)))
    }

    fn with_trial<'a>(&self, sheet: Sheet<'a>) -> Cow<'a, Pins> {
        let mut pins = Cow::Borrowed(sheet.pins);
        if let Some(stroke) = self.trial(sheet.pins) {
            pins.to_mut().apply(stroke, sheet.held);
        }
        pins
    }

    /// The keys for moving, for `confirm`, and then for planning. With the pencil out Enter pins,
    /// so that no wall is built in the middle of a thought.
    pub(in crate::tui) fn bindings(&self, confirm: Binding, sheet: Sheet<'_>) -> Vec<Binding> {
        let down = |brief: &'static str, help: &'static str| {
            Binding::new(
                &[Key::Code(KeyCode::Down), letter('j')],
                Action::Down,
                "↓, j",
                brief,
                help,
            )
        };
        let Some(pencil) = self.pencil else {
            return vec![
                Binding::sideways("move", "move the wall; or click a gap, or turn the wheel"),
                confirm,
                down(
                    "plan",
                    "take the pencil, to try out the walls of later years",
                ),
            ];
        };
        let is_on_pin = pencil.at.wall.is_some_and(|wall| sheet.pins.contains(wall));
        vec![
            Binding::sideways(
                "slide",
                "slide the pencil; the plan shows what a pin there would do",
            ),
            Binding::new(
                &[ENTER, letter(' '), letter('m')],
                Action::Pin,
                "Enter, Space, m",
                if is_on_pin { "lift" } else { "pin" },
                "pin; or lift a pin, which keeps its tier when it is pinned again",
            ),
            down(
                "pin, go on",
                "pin, and go on to the stretch that most needs a pin",
            ),
            Binding::new(
                &[Key::Code(KeyCode::Up), letter('k'), ESC],
                Action::Up,
                "↑, k, Esc",
                "wall",
                "put the pencil down, and move the wall again",
            ),
        ]
    }

    /// The keys that matter less. Clearing is in the footer only while there is a pin.
    pub(in crate::tui) fn pin_bindings(
        &self,
        sheet: Sheet<'_>,
    ) -> impl Iterator<Item = Binding> + use<> {
        let pin = Binding::letter(
            "m",
            Action::Pin,
            "pin",
            "pin or unpin here; or right-click a gap",
        );
        let brief = sheet.pins.inside(sheet.held).next().map_or("", |_| "clear");
        let clear = Binding::letter("c", Action::ClearPins, brief, "clear the pins");
        self.pencil
            .is_none()
            .then_some(pin)
            .into_iter()
            .chain([clear])
    }

    /// `board` in its frame, with the plan under it. Its first tier is that of `year`.
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        board: Board<'_>,
        pins: &Pins,
        year: usize,
    ) {
        let pencil = self.pencil.map(|pencil| pencil.at);
        let board = Board {
            pins: pins.walls(),
            pencil: pencil.and_then(|at| at.wall),
            closes_in: true,
            ..board.under(self.cursor)
        };
        let inner = board.frame(canvas, area);
        // The plan's room is fixed, so that the cities stay still as it grows.
        let board_rows = usize::from(inner.height - inner.height / 3);
        let geometry = board.draw(canvas, part(inner, 0, 0, inner.width.into(), board_rows));
        let Some(wall) = board.wall() else { return };
        let sheet = Sheet {
            realm: board.realm,
            held: board.held,
            pins,
        };
        let plan = Plan::new(sheet.realm, sheet.held, wall, &self.with_trial(sheet));
        let caption = match board.scene {
            Some(_) => String::new(),
            None => caption(&plan, inner.width.into()),
        };
        let area = below(inner, board_rows);
        Tiers::of_plan(&plan, year, board.pencil).draw(
            canvas,
            area,
            &geometry,
            Line::styled(caption, theme::MUTED),
        );
        geometry.offer_gaps(canvas, area, sheet.held, Action::ClickPin);
    }
}

/// What the plan says, and what to try next if there is room.
fn caption(plan: &Plan, width: usize) -> String {
    let (side, left) = plan.left();
    let (state, advice) = match plan.weak_point() {
        Some(weak) => (
            format!("The {side} has less so far."),
            format!("↓ plans ahead for {}.", weak.cities),
        ),
        None if left.has_choice() => (
            narration::outlook(plan),
            "Can its pins do better?".to_owned(),
        ),
        None => return narration::outlook(plan),
    };
    Some(format!("{state} {advice}"))
        .filter(|both| both.width() <= width)
        .unwrap_or(state)
}

/// Where the pencil goes next: to the most even wall of the stretch that holds the figure down. If
/// none does, it goes round the pins that decide the figure, for the player to try better ones.
fn next_place(sheet: Sheet<'_>, wall: Wall, pins: &Pins, from: Option<Wall>) -> Option<Wall> {
    let plan = Plan::new(sheet.realm, sheet.held, wall, pins);
    if let Some(weak) = plan.weak_point() {
        return sheet.realm.even_walls(weak.cities).next();
    }
    let deeper = plan
        .deciding_pins()
        .skip_while(|&pin| Some(pin) != from)
        .nth(1);
    let others = sheet.held.walls().filter(|&other| other != wall);
    let beside = || others.min_by_key(|other| other.number().abs_diff(wall.number()));
    deeper
        .or(plan.deciding_pins().next())
        .or(from)
        .or_else(beside)
}
