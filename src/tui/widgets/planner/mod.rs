//! The wall cursor, and the pencil that plans the years after it.

mod pencil;
mod remarks;

use std::borrow::Cow;

use ratatui::layout::Rect;

pub(in crate::tui) use self::remarks::Setting;

use self::pencil::Pencil;
use super::{Board, PayRow, Tiers, WallCursor};
use crate::engine::Game;
use crate::pencil::{Cross, Notes, Plan, Stroke};
use crate::realm::{Realm, Territory, Wall};
use crate::tui::canvas::{Canvas, FRAME_ROWS, below, part};
use crate::tui::keys::{Action, Binding, ENTER, ESC, letter};
use crate::tui::scroll::Windows;

/// One for how often the cities pay, and one for the caption.
const ROWS_BESIDE_TIERS: u16 = 2;

/// What is planned for.
#[derive(Clone, Copy)]
pub(in crate::tui) struct Draft<'a> {
    pub realm: &'a Realm,
    pub held: Territory,
    pub notes: &'a Notes,
}

impl<'a> Draft<'a> {
    pub(in crate::tui) fn whole(realm: &'a Realm, notes: &'a Notes) -> Self {
        Self {
            realm,
            held: realm.whole(),
            notes,
        }
    }

    pub(in crate::tui) fn of(game: &'a Game, notes: &'a Notes) -> Self {
        Self {
            realm: game.realm(),
            held: game.held(),
            notes,
        }
    }
}

pub(in crate::tui) struct Planner {
    pub cursor: WallCursor,
    pencil: Option<Pencil>,
}

/// What became of an action.
pub(in crate::tui) enum Steered {
    /// It is for the screen.
    Passed(Action),
    /// The planner took it, and may want the notes changed.
    Taken(Option<Stroke>),
}

impl Planner {
    pub(in crate::tui) fn new(wall: Option<Wall>) -> Self {
        Self {
            cursor: WallCursor::new(wall),
            pencil: None,
        }
    }

    /// At the first of these walls that is held, or else in the middle.
    pub(in crate::tui) fn at_first_of(
        walls: impl IntoIterator<Item = Option<Wall>>,
        held: Territory,
    ) -> Self {
        let wall = walls
            .into_iter()
            .flatten()
            .find(|&wall| held.has_wall(wall));
        Self::new(wall.or(held.middle_wall()))
    }

    pub(in crate::tui) fn steer(
        &mut self,
        action: Action,
        draft: Draft<'_>,
        windows: &Windows,
    ) -> Steered {
        let Some(wall) = self.cursor.wall else {
            return Steered::Passed(action);
        };
        let trial = self
            .pencil
            .and_then(|pencil| pencil.trial(&draft.notes.pins));
        let stroke = match (action, &mut self.pencil) {
            (Action::Down, &mut from) => {
                let notes = &self.with_trial(draft);
                self.pencil = Pencil::next(Draft { notes, ..draft }, wall, from);
                trial
            }
            (Action::Pin, None) => Some(Stroke::Toggle(wall)),
            (Action::Pin, Some(pencil)) => {
                pencil.grip = None;
                Some(Stroke::Toggle(pencil.at))
            }
            (Action::ClickPin(pin), _) => self.put_down(Some(Stroke::Toggle(pin))),
            (Action::ClearPins, _) => self.put_down(Some(Stroke::ClearPins)),
            (Action::Cross, _) => {
                let held = draft.held;
                self.put_down(Some(Stroke::Cross(Cross { held, wall })))
            }
            (Action::Up, _) => self.put_down(trial),
            (Action::DropPencil, _) => self.put_down(None),
            (Action::ClickWall(there), Some(_)) => {
                self.cursor = WallCursor {
                    wall: Some(there),
                    clicked: true,
                };
                self.put_down(None)
            }
            (_, Some(pencil)) => match pencil.slide(action, draft.held, wall, windows) {
                None => return Steered::Passed(action),
                moved => moved,
            },
            (_, None) => return Steered::Passed(self.cursor.steer(action, draft.held, windows)),
        };
        Steered::Taken(stroke)
    }

    /// Esc then puts it down, and does not leave the screen.
    pub(in crate::tui) fn has_pencil(&self) -> bool {
        self.pencil.is_some()
    }

    /// With no pin.
    pub(in crate::tui) fn drop_pencil(&mut self) {
        *self = Self::new(self.cursor.wall);
    }

    fn put_down(&mut self, last: Option<Stroke>) -> Option<Stroke> {
        self.pencil = None;
        last
    }

    /// The pins as they would be with one where the pencil is.
    fn with_trial<'a>(&self, draft: Draft<'a>) -> Cow<'a, Notes> {
        let mut notes = Cow::Borrowed(draft.notes);
        if let Some(stroke) = self
            .pencil
            .and_then(|pencil| pencil.trial(&draft.notes.pins))
        {
            notes.to_mut().apply(stroke, draft.held);
        }
        notes
    }

    /// As it is drawn.
    pub(in crate::tui) fn plan(&self, draft: Draft<'_>) -> Option<Plan> {
        Some(self.plan_at(self.cursor.wall?, draft))
    }

    fn plan_at(&self, wall: Wall, draft: Draft<'_>) -> Plan {
        Plan::new(draft.realm, draft.held, wall, &self.with_trial(draft).pins)
    }

    /// The keys for moving, for `confirm`, and then for planning. With the pencil out Enter pins,
    /// so that no wall is built in the middle of a thought.
    pub(in crate::tui) fn bindings(&self, confirm: Binding, draft: Draft<'_>) -> Vec<Binding> {
        let Some(pencil) = self.pencil else {
            return vec![
                Binding::sideways("move", "move the wall; or click a gap, or turn the wheel"),
                confirm,
                Binding::down(
                    "plan",
                    "take the pencil, to try out the walls of later years",
                ),
            ];
        };
        let is_on_pin = draft.notes.pins.contains(pencil.at);
        vec![
            match pencil.grip {
                Some(_) => Binding::sideways("move pin", "move this pin, which keeps its year"),
                None => Binding::sideways("slide", "try a pin somewhere else"),
            },
            Binding::new(
                &[ENTER, letter(' '), letter('m')],
                Action::Pin,
                "Enter, Space, m",
                if is_on_pin { "unpin" } else { "pin" },
                "pin or unpin",
            ),
            Binding::down(
                if is_on_pin { "go on" } else { "pin, go on" },
                "pin, and go to the place that matters most",
            ),
            Binding::up("wall", "pin, and go back to the wall"),
            Binding::new(
                &[ESC],
                Action::DropPencil,
                "Esc",
                "",
                "go back to the wall with no pin",
            ),
        ]
    }

    /// The keys that matter less. Clearing is in the footer only while there is a pin.
    pub(in crate::tui) fn note_bindings(
        &self,
        draft: Draft<'_>,
    ) -> impl Iterator<Item = Binding> + use<> {
        let pin = Binding::letter(
            "m",
            Action::Pin,
            "pin",
            "pin or unpin here; or right-click a gap",
        );
        let brief = draft
            .notes
            .pins
            .inside(draft.held)
            .next()
            .map_or("", |_| "clear");
        let clear = Binding::letter("c", Action::ClearPins, brief, "clear the pins");
        let is_crossed = |wall: Wall| draft.notes.crossed_out(draft.held).contains(&wall);
        let brief = if self.cursor.wall.is_some_and(is_crossed) {
            "restore"
        } else {
            "cross out"
        };
        let help = "cross the wall out, as a note for this year; or restore it";
        let cross = Binding::letter("x", Action::Cross, brief, help);
        let pin = self.pencil.is_none().then_some(pin);
        [Some(cross), pin, Some(clear)].into_iter().flatten()
    }

    /// How many more than `rows` the frame would need, to show all of a plan that has pins.
    pub(in crate::tui) fn rows_lacking(&self, board: Board<'_>, notes: &Notes, rows: u16) -> u16 {
        let depth = self
            .plan_on(board.under(self.cursor), notes)
            .map_or(0, |it| it.depth());
        let inner = rows.saturating_sub(FRAME_ROWS);
        match depth {
            0 | 1 => 0,
            _ => (depth as u16 + ROWS_BESIDE_TIERS).saturating_sub(inner - land_rows(inner)),
        }
    }

    /// During a scene it is the plan of that year.
    fn plan_on(&self, board: Board<'_>, notes: &Notes) -> Option<Plan> {
        let realm = board.realm;
        let held = board.held;
        Some(self.plan_at(board.wall()?, Draft { realm, held, notes }))
    }

    /// `board` in its frame, with the plan under it.
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        board: Board<'_>,
        notes: &Notes,
        setting: Setting,
    ) {
        let board = Board {
            pins: notes.pins.walls(),
            crossed: &notes.crossed_out(board.held),
            pencil: self.pencil.map(|pencil| pencil.at),
            closes_in: true,
            ..board.under(self.cursor)
        };
        let inner = board.frame(canvas, area);
        let board_rows = land_rows(inner.height.saturating_sub(setting.lent_rows)).into();
        let geometry = board.draw(canvas, part(inner, 0, 0, inner.width.into(), board_rows));
        let Some(plan) = self.plan_on(board, notes) else {
            return;
        };
        let caption = remarks::caption(&plan, &board, self.pencil, setting, inner.width.into());
        if board.scene.is_none() {
            remarks::draw_on_edge(canvas, area, &plan, setting);
        }
        let area = below(inner, board_rows);
        let has_room = plan.depth() as u16 + ROWS_BESIDE_TIERS <= area.height;
        let pays = has_room.then(|| PayRow::of_plan(&plan, board.realm));
        let tiers = Tiers::of_plan(&plan, setting.year, board.pencil);
        tiers.draw_under(canvas, area, &geometry, pays, caption);
        geometry.offer_gaps(canvas, area, board.held, Action::ClickPin);
    }
}

/// The cities' share does not follow the plan, so that they stay still as it grows.
fn land_rows(rows: u16) -> u16 {
    (rows - rows / 3).max(Board::LEAST_ROWS.min(rows.saturating_sub(1)))
}
