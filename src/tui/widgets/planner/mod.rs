//! The wall cursor, and the pencil that plans the years after it.

mod pencil;
mod remarks;

use std::borrow::Cow;

use ratatui::layout::Rect;

pub(in crate::tui) use self::remarks::Setting;

use self::pencil::Pencil;
use super::{Board, Tiers, WallCursor};
use crate::engine::Game;
use crate::pencil::{Cross, Notes, Plan, Stroke};
use crate::realm::{Realm, Territory, Wall};
use crate::tui::canvas::{Canvas, FRAME_ROWS, below, part};
use crate::tui::keys::{Action, Binding, ESC};
use crate::tui::scroll::Windows;

const CAPTION_ROWS: u16 = 1;

/// What a plan is made from: the realm, the cities still held, and the player's notes.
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

#[derive(Default)]
pub(in crate::tui) struct Planner {
    pub cursor: WallCursor,
    pencil: Option<Pencil>,
    /// Whether the player has opened the plan's rows. They then stay, even with no pin.
    pub is_open: bool,
}

/// The result of offering an action to the planner.
pub(in crate::tui) enum Steered {
    /// The screen is to handle this action, though the cursor may have moved for it.
    Passed(Action),
    /// The planner handled the action, and may ask for this change to the notes.
    Taken(Option<Stroke>),
}

impl Planner {
    /// Puts the pencil down, and the cursor on the first of `walls` that is held. With none, the
    /// cursor goes to the western end, which tells nothing of where the best wall is.
    pub(in crate::tui) fn move_to(
        &mut self,
        walls: impl IntoIterator<Item = Option<Wall>>,
        held: Territory,
    ) {
        let mut walls = walls.into_iter().flatten().chain(held.walls());
        self.cursor = WallCursor::new(walls.find(|&wall| held.has_wall(wall)));
        self.pencil = None;
    }

    /// Whether the plan's rows are drawn. A new board shows only the puzzle.
    fn shows_plan(&self, notes: &Notes) -> bool {
        self.is_open || self.has_pencil() || !notes.pins.walls().is_empty()
    }

    /// Returns where ↓ would take the pencil, after pinning the place that it is on.
    fn next_pencil(&self, draft: Draft<'_>) -> Option<Pencil> {
        let notes = &self.with_trial(draft);
        Pencil::next(Draft { notes, ..draft }, self.cursor.wall?, self.pencil)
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
        self.is_open = self.shows_plan(draft.notes);
        let trial = self.trial(draft);
        let stroke = match (action, &mut self.pencil) {
            (Action::Down, _) => {
                self.pencil = self.next_pencil(draft);
                trial
            }
            (Action::Pin, None) => Some(Stroke::Toggle(wall)),
            (Action::Pin, Some(pencil)) => {
                pencil.grip = None;
                Some(Stroke::Toggle(pencil.at))
            }
            (Action::PlacePin, &mut Some(Pencil { at, .. })) => {
                let grip = self.plan(draft).and_then(|plan| plan.cities_split_by(at));
                self.pencil = Some(Pencil { at, grip });
                trial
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

    /// Whether the pencil is out, in which case Esc puts it down instead of leaving the screen.
    pub(in crate::tui) fn has_pencil(&self) -> bool {
        self.pencil.is_some()
    }

    /// Puts the pencil down without placing a pin, and keeps the plan's rows open.
    pub(in crate::tui) fn drop_pencil(&mut self) {
        self.is_open |= self.has_pencil();
        self.cursor.clicked = false;
        self.pencil = None;
    }

    fn put_down(&mut self, last: Option<Stroke>) -> Option<Stroke> {
        self.pencil = None;
        last
    }

    /// Returns the change to the notes that would pin where the pencil is, unless a pin is there.
    fn trial(&self, draft: Draft<'_>) -> Option<Stroke> {
        let at = self.pencil?.at;
        (!draft.notes.pins.contains(at)).then_some(Stroke::Toggle(at))
    }

    /// Returns the notes as they would be with a pin where the pencil is.
    fn with_trial<'a>(&self, draft: Draft<'a>) -> Cow<'a, Notes> {
        let mut notes = Cow::Borrowed(draft.notes);
        if let Some(stroke) = self.trial(draft) {
            notes.to_mut().apply(stroke, draft.held);
        }
        notes
    }

    /// Returns the plan for the cursor's wall, if the plan's rows are shown.
    pub(in crate::tui) fn plan(&self, draft: Draft<'_>) -> Option<Plan> {
        self.plan_at(self.cursor.wall?, draft)
    }

    fn plan_at(&self, wall: Wall, draft: Draft<'_>) -> Option<Plan> {
        self.shows_plan(draft.notes)
            .then(|| Plan::new(draft.realm, draft.held, wall, &self.with_trial(draft).pins))
    }

    /// Returns the keys for moving, then `confirm`, then those for planning. With the pencil out,
    /// Enter only pins or goes back to the wall, so that it never builds or unpins by accident.
    pub(in crate::tui) fn bindings(&self, confirm: Binding, draft: Draft<'_>) -> Vec<Binding> {
        let next = self.next_pencil(draft);
        let can_go_on = next != self.pencil;
        let Some(pencil) = self.pencil else {
            let help = "take the pencil, to pin the walls of later years";
            let plan = can_go_on.then(|| Binding::down("plan ahead", help));
            let help = "move the wall; or click a gap, or turn the wheel";
            let first = [Binding::sideways("move", help), confirm];
            return first.into_iter().chain(plan).collect();
        };
        let mut bindings = vec![match pencil.grip {
            Some(_) => Binding::sideways("move pin", "move this pin, which keeps its year"),
            None => Binding::sideways("move", "try a pin somewhere else"),
        }];
        let go_on = "go on to the place that matters most";
        if draft.notes.pins.contains(pencil.at) {
            bindings.push(Binding::enter(
                Action::Up,
                "back to wall",
                "go back to the wall",
            ));
            bindings.extend(can_go_on.then(|| Binding::down("next pin", go_on)));
            bindings.push(Binding::letter("m", Action::Pin, "unpin", "unpin"));
            bindings.push(Binding::up("", "go back to the wall"));
        } else {
            let moves_on = next.is_some_and(|next| next.at != pencil.at);
            bindings.extend([
                Binding::enter(Action::PlacePin, "pin", "pin here"),
                Binding::down("pin and go on", go_on).in_footer_if(moves_on),
                Binding::up("", "pin, and go back to the wall"),
                Binding::letter("m", Action::Pin, "", "pin here"),
            ]);
        }
        let help = "go back to the wall with no new pin";
        let cancel = Binding::new(&[ESC], Action::DropPencil, "Esc", "no pin", help);
        bindings.push(cancel.in_footer_if(!draft.notes.pins.contains(pencil.at)));
        bindings
    }

    /// Returns the keys for pins and crosses. The footer shows only those that would undo a note.
    pub(in crate::tui) fn note_bindings(
        &self,
        draft: Draft<'_>,
    ) -> impl Iterator<Item = Binding> + use<> {
        let help = "pin or unpin here; or right-click a gap";
        let pin = Binding::letter("m", Action::Pin, "", help);
        let has_pins = draft.notes.pins.inside(draft.held).next().is_some();
        let clear = Binding::letter("c", Action::ClearPins, "clear pins", "clear the pins");
        let is_crossed = |wall: Wall| draft.notes.crossed_out(draft.held).contains(&wall);
        let help = "cross the wall out, as a note for this year; or restore it";
        let cross = Binding::letter("x", Action::Cross, "restore", help);
        let always = [
            cross.in_footer_if(self.cursor.wall.is_some_and(is_crossed)),
            clear.in_footer_if(has_pins),
        ];
        always
            .into_iter()
            .chain((!self.has_pencil()).then_some(pin))
    }

    /// Returns how many more than `rows` the frame needs to show the whole of a plan with pins.
    pub(in crate::tui) fn rows_lacking(&self, board: Board<'_>, notes: &Notes, rows: u16) -> u16 {
        let depth = self
            .plan_on(board.under(self.cursor), notes)
            .map_or(0, |plan| plan.depth());
        let inner = rows.saturating_sub(FRAME_ROWS);
        match depth {
            0 | 1 => 0,
            _ => (depth as u16 + CAPTION_ROWS).saturating_sub(inner - land_rows(inner)),
        }
    }

    /// Returns the plan for the wall that `board` shows, which in an animation is the one built.
    fn plan_on(&self, board: Board<'_>, notes: &Notes) -> Option<Plan> {
        let realm = board.realm;
        let held = board.held;
        self.plan_at(board.wall()?, Draft { realm, held, notes })
    }

    /// Draws `board` in its frame, with any plan under it, and returns the place for the screen's
    /// panel. The cities get the same rows with a plan and without, so that they never jump.
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        board: Board<'_>,
        notes: &Notes,
        setting: Setting,
    ) -> Rect {
        let board = Board {
            pins: notes.pins.walls(),
            crossed: &notes.crossed_out(board.held),
            pencil: self.pencil.map(|pencil| pencil.at),
            closes_in: true,
            ..board.under(self.cursor)
        };
        let plan = self.plan_on(board, notes);
        let room = area.height.saturating_sub(setting.panel_rows + FRAME_ROWS);
        let land_rows = land_rows(room.saturating_sub(setting.lent_rows));
        let height = match plan {
            Some(_) => room,
            None => room.min(land_rows + CAPTION_ROWS),
        } + FRAME_ROWS;
        let frame = part(area, 0, 0, area.width.into(), height.into());
        let inner = board.frame(canvas, frame);
        let land = part(inner, 0, 0, inner.width.into(), land_rows.into());
        let geometry = board.draw(canvas, land);
        let under = below(inner, land_rows.into());
        let caption = remarks::caption(plan.as_ref(), &board, self.pencil, setting, inner.width);
        match &plan {
            Some(plan) => {
                if board.scene.is_none() && !board.is_picking() {
                    remarks::draw_on_edge(canvas, frame, plan, setting);
                }
                Tiers::of_plan(plan, setting.year, board.pencil)
                    .draw(canvas, under, &geometry, caption);
                geometry.offer_gaps(canvas, under, board.held, Action::ClickPin);
            }
            None => canvas.line(under, 0, caption.centered()),
        }
        let rows = setting.panel_rows.into();
        part(area, 0, height.into(), area.width.into(), rows)
    }
}

/// Returns the cities' share of `rows`. It ignores the plan, so they stay still as that grows.
fn land_rows(rows: u16) -> u16 {
    (rows - rows / 3).max(Board::LEAST_ROWS.min(rows.saturating_sub(1)))
}
