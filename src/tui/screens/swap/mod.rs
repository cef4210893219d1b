//! The swap screen: the player tries swaps freely, and then commits to one as the answer.

mod bindings;
mod motion;
mod outcome;
mod picker;
mod story;
mod tried;
mod trying;
mod victory;

use ratatui::layout::Rect;
use ratatui::text::Span;

use self::motion::Motion;
use self::picker::Picker;
use self::victory::Victory;
use crate::level::Kind;
use crate::narration::{self, swaps};
use crate::referee::{Aim, Clue, Command, Event, Mode, Move, Referee, Swaps};
use crate::session::Session;
use crate::text::{grouped, sentence};
use crate::tui::animation::Animation;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding};
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Draft, Planner, Scene, Steered};

pub(super) struct SwapScreen {
    referee: Referee<Swaps>,
    picker: Picker,
    planner: Planner,
    motion: Motion,
    victory: Victory,
}

impl SwapScreen {
    pub(super) fn new(referee: Referee<Swaps>) -> Self {
        let aim = referee.bookmark().aim;
        let whole = referee.mode().realm().whole();
        let trial = referee.trial();
        let mut planner = Planner::default();
        planner.move_to([aim.wall, whole.middle_wall()], whole);
        planner.is_open = !referee.bookmark().tried.is_empty();
        Self {
            picker: Picker {
                trial,
                has_keys: trial.is_none(),
                ..Picker::over(1)
            },
            planner,
            motion: Motion::Still,
            victory: Victory::default(),
            referee,
        }
    }

    fn take_aim(&mut self) {
        self.referee.aim(Aim {
            wall: self.planner.cursor.wall,
            trial: self.picker.trial,
        });
    }

    /// Saves the puzzle with its trial swap and its wall, so that it reopens as it was left.
    fn save(&mut self, session: &mut Session) {
        self.take_aim();
        session.put_away(&self.referee);
    }

    fn obey(&mut self, command: Command, session: &mut Session) -> Next {
        self.take_aim();
        match session.obey(&mut self.referee, command).as_deref() {
            Err(refusal) => Next::Notice(sentence(refusal)),
            Ok([Event::Played(commit), ..]) => {
                let game = &commit.game;
                self.planner.move_to([game.best_wall()], game.held());
                self.picker = Picker::over(self.picker.over);
                if self.referee.is_won() {
                    self.motion = Motion::best_year(commit.game.clone());
                    self.victory = Victory::new(&self.referee);
                }
                Next::Stay
            }
            Ok(_) => Next::Stay,
        }
    }

    fn put_back(&mut self, over: usize) {
        self.take_aim();
        self.picker = Picker::over(over);
        self.planner.drop_pencil();
    }

    fn pick(&mut self, city: usize, session: &mut Session) {
        self.take_aim();
        self.planner.drop_pencil();
        self.picker.pick(city);
        if self.picker.trial.is_some() {
            self.motion = Motion::GLIDE;
            self.planner.is_open = true;
            self.save(session);
        }
    }

    fn hint(&mut self, session: &mut Session) -> Next {
        self.obey(Command::Retry, session);
        let next = self.obey(Command::Hint, session);
        // A hint names cities by where they first stood, and brings them into view.
        match *self.referee.clues() {
            [.., Clue::WallAndCity(wall, city)] => {
                self.put_back(city);
                let whole = self.referee.mode().realm().whole();
                self.planner.move_to([Some(wall)], whole);
            }
            [.., Clue::WallAndCity(_, city), Clue::Both(swap)] => {
                self.put_back(swap.partner(city).unwrap_or(city))
            }
            _ => {}
        }
        next
    }

    /// Passes `action` to the picker while it has the keys, and otherwise to the planner.
    fn steer(&mut self, action: Action, session: &mut Session, windows: &Windows) -> Next {
        let realm = self.referee.arranged(self.picker.trial);
        let picker = &mut self.picker;
        match action {
            _ if picker.has_keys && picker.slide(action, realm.whole(), windows) => {}
            Action::Down if picker.has_keys => (picker.has_keys, picker.picked) = (false, None),
            // The cities go back first, so that the one under the hand is the one that gets picked.
            Action::Up if !self.planner.has_pencil() => self.put_back(self.picker.over),
            _ => {
                if matches!(action, Action::ClickWall(_)) && picker.picked.is_none() {
                    picker.has_keys = false;
                }
                let draft = Draft::whole(&realm, &self.referee.bookmark().notes);
                if let Steered::Taken(Some(stroke)) = self.planner.steer(action, draft, windows) {
                    return self.obey(Command::Pencil(stroke), session);
                }
            }
        }
        Next::Stay
    }

    fn next(&self, session: &mut Session) -> Next {
        match session.level_after(self.referee.playlist()) {
            Some(next) => Next::replace_or_notice(Route::swap(next, session)),
            None => Next::after_last_level(),
        }
    }

    /// Returns the header's labels. Par, and the badge of a miss, appear only after a commit.
    fn labels(&self, session: &Session, width: u16) -> Vec<Span<'static>> {
        let target = format!(" Target {} ", grouped(self.referee.target()));
        let (gold, style) = match &self.motion {
            Motion::Game(game, scene) => (Some(Scene::shown(Some(*scene), game).1), theme::STRONG),
            _ => (None, theme::GOLD_BADGE),
        };
        let par = self
            .referee
            .commit()
            .map(|commit| commit.game.table().par());
        let standing = match par.map(|par| self.referee.target() - par) {
            // On a narrow screen, the title needs the room.
            Some(1..) if width < 80 => Some(Span::styled(" ✗ Missed ", theme::BAD_BADGE)),
            Some(1..) => Some(Span::styled(" ✗ Missed. Your swap: ", theme::BAD_BADGE)),
            Some(0) => None,
            None => session
                .tries_so_far(&self.referee)
                .map(|tries| Span::raw(format!("Swaps tried {tries}"))),
        };
        let labels = [
            standing,
            gold.map(widgets::gold_label),
            par.map(widgets::par_label),
            Some(Span::styled(target, style)),
        ];
        labels.into_iter().flatten().collect()
    }
}

impl Screen for SwapScreen {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, session: &Session) {
        let labels = self.labels(session, area.width);
        let body = widgets::header(canvas, area, &self.referee.story().title, labels);
        match (&self.motion, self.referee.commit()) {
            (Motion::Game(game, scene), _) => outcome::draw_game(canvas, body, game, *scene),
            _ if self.referee.is_won() => self.victory.draw(canvas, body, &self.referee, session),
            (_, Some(_)) => outcome::draw_miss(canvas, body, &self.referee),
            (_, None) => trying::draw(self, canvas, body),
        }
    }

    fn bindings(&self, session: &Session) -> Vec<Binding> {
        bindings::of(self, session)
    }

    fn act(&mut self, action: Action, session: &mut Session, windows: &Windows) -> Next {
        match (action, self.picker.trial) {
            (Action::Back, _) => return Next::Back,
            (Action::Next, _) => return self.next(session),
            (Action::Story, _) => {
                self.take_aim();
                return Next::Push(story::page(&self.referee));
            }
            (Action::Hint, _) => return self.hint(session),
            (Action::Copy, _) => return Next::share(&session.summary(&self.referee)),
            (Action::Swap, _) => {
                let today = session.today();
                return Next::replace_or_notice(Route::daily(Kind::Swaps, today, session));
            }
            (Action::Restart, _) => return self.obey(Command::Rewind(0), session),
            (Action::Left | Action::WheelUp, _) if self.referee.is_won() => {
                self.victory.step_by(-1)
            }
            (Action::Right | Action::WheelDown, _) if self.referee.is_won() => {
                self.victory.step_by(1)
            }
            _ if self.referee.commit().is_some() => {}
            (Action::Commit, Some(swap)) => {
                return self.obey(Command::Play(Move::Swap(swap)), session);
            }
            (Action::Confirm, _) => self.pick(self.picker.over, session),
            (Action::ClickCity(city), _) => self.pick(city, session),
            (Action::Undo, _) => self.put_back(self.picker.over),
            _ => return self.steer(action, session, windows),
        }
        Next::Stay
    }

    fn leave(&mut self, session: &mut Session) {
        self.save(session);
    }

    fn rules(&self) -> Vec<&'static str> {
        vec![swaps::RULES, narration::RULES, narration::FIGURES]
    }

    fn animation(&mut self) -> Option<&mut dyn Animation> {
        Some(&mut self.motion)
    }
}
