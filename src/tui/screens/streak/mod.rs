//! The streak screen: a question, then the answer's outcome, and a summary at the end.

mod miss;
mod summary;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use self::summary::Summary;
use crate::narration::{self, FIGURES, RULES, STREAK_RULES};
use crate::pencil::Notes;
use crate::realm::Wall;
use crate::referee::{Answered, Guess, MOST_MISSES, Streak};
use crate::session::Session;
use crate::text::sentence;
use crate::tui::animation::Animation;
use crate::tui::canvas::{Canvas, FRAME_ROWS, wrap};
use crate::tui::keys::{Action, Binding};
use crate::tui::screen::{Next, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Board, Draft, Planner, Scene, Setting, Steered};

const PANEL_LINES: u16 = 2;

enum Stage {
    Question,
    /// A right answer, and the notes that it was found with. It stays until the player goes on.
    Right(Answered, Notes),
    Miss(Answered),
    Over(Summary),
}

pub(super) struct StreakScreen {
    streak: Streak,
    stage: Stage,
    planner: Planner,
    /// The year of a right answer, while it is being played out.
    scene: Option<Scene>,
}

impl StreakScreen {
    pub(super) fn new(streak: Streak) -> Self {
        let mut screen = Self {
            streak,
            stage: Stage::Question,
            planner: Planner::default(),
            scene: None,
        };
        screen.go_on();
        screen
    }

    fn go_on(&mut self) {
        let held = self.streak.game().held();
        self.planner.move_to([self.streak.card().wall], held);
        self.stage = if self.streak.card().is_over() {
            Stage::Over(Summary::new(&self.streak))
        } else {
            Stage::Question
        };
    }

    fn answer(&mut self, wall: Wall, session: &mut Session) -> Next {
        let notes = self.streak.card().notes.clone();
        match session.answer(&mut self.streak, wall) {
            Ok(right) if right.is_right() => {
                self.scene = Some(Scene::new(right.reviewed.played));
                self.stage = Stage::Right(right, notes);
            }
            Ok(miss) => self.stage = Stage::Miss(miss),
            Err(unanswered) => {
                self.go_on();
                return Next::Notice(sentence(unanswered));
            }
        }
        Next::Stay
    }

    fn labels(&self, number: Option<usize>, session: &Session) -> Vec<Span<'static>> {
        let card = self.streak.card();
        let best = session.progress().best_streak();
        let style = if card.misses() == 0 {
            theme::STRONG
        } else {
            theme::BAD
        };
        let labels = [
            number.map(|number| Span::styled(format!("Realm {number}"), theme::STRONG)),
            Some(Span::styled(
                format!(" Score {} ", card.score()),
                theme::GOLD_BADGE,
            )),
            Some(Span::styled(
                format!("Misses {}/{MOST_MISSES}", card.misses()),
                style,
            )),
            (best > 0).then(|| Span::styled(format!("Record {best}"), theme::PLAIN)),
        ];
        labels.into_iter().flatten().collect()
    }

    /// Draws the realm that is asked about, or the one that has just been answered rightly.
    fn draw_realm(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let card = self.streak.card();
        let (game, notes, right) = match &self.stage {
            Stage::Right(right, notes) => (&right.game, notes, Some(right)),
            _ => (self.streak.game(), &card.notes, None),
        };
        let best = Vec::from_iter(right.map(|right| right.reviewed.played.wall()));
        let view = Board {
            scene: self.scene,
            best: &best,
            ..Board::new(game.realm(), game.held())
        };
        let setting = Setting {
            year: 1,
            goal: None,
            panel_rows: PANEL_LINES + FRAME_ROWS,
            lent_rows: 0,
        };
        let panel = self.planner.draw(canvas, area, view, notes, setting);
        let title = right.map_or("Which wall is best?".to_owned(), narration::right);
        let inner = canvas.panel(panel, &title);
        let news = match right {
            _ if card.answers.is_empty() => {
                return canvas.lines(inner, wrap(STREAK_RULES, inner.width, theme::PLAIN));
            }
            Some(_) => Line::styled("Enter goes on to the next one.", theme::CURSOR),
            None => Line::styled("Take your time: there is no clock.", theme::MUTED),
        };
        canvas.lines(inner, [news, marks(&card.answers, inner.width)]);
    }
}

fn draft(streak: &Streak) -> Draft<'_> {
    Draft::of(streak.game(), &streak.card().notes)
}

/// Returns a ✓ or a ✗ for each of the latest answers that fit in `width`.
fn marks(answers: &[Guess], width: u16) -> Line<'static> {
    let mark = |answer: &Guess| {
        if answer.is_right {
            Span::styled("✓ ", theme::BEST)
        } else {
            Span::styled("✗ ", theme::BAD)
        }
    };
    let old = answers.len().saturating_sub(usize::from(width / 2));
    answers[old..].iter().map(mark).collect()
}

impl Screen for StreakScreen {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, session: &Session) {
        let number = match &self.stage {
            Stage::Question => Some(self.streak.number()),
            Stage::Right(answered, _) | Stage::Miss(answered) => Some(answered.number),
            Stage::Over(_) => None,
        };
        let card = self.streak.card();
        let title = if card.is_chosen {
            format!("Streak on seed {}", card.seed)
        } else {
            "Streak".to_owned()
        };
        let body = widgets::header(canvas, area, &title, self.labels(number, session));
        match &self.stage {
            Stage::Question | Stage::Right(..) => self.draw_realm(canvas, body),
            Stage::Miss(miss) => miss::draw(canvas, body, miss),
            Stage::Over(summary) => summary.draw(canvas, body, card, session),
        }
    }

    fn bindings(&self, _: &Session) -> Vec<Binding> {
        let mut bindings = match self.stage {
            Stage::Question => {
                let answer = Binding::confirm("answer", "answer with this wall; or click it again");
                let mut bindings = self.planner.bindings(answer, draft(&self.streak));
                bindings.extend(self.planner.note_bindings(draft(&self.streak)));
                bindings.push(Binding::ends("move to the first or the last wall"));
                bindings
            }
            Stage::Right(..) | Stage::Miss(_) => {
                vec![Binding::confirm("go on", "go on with the streak")]
            }
            Stage::Over(_) => Summary::bindings(),
        };
        bindings.extend((!self.planner.has_pencil()).then(|| Binding::back("back")));
        bindings
    }

    fn act(&mut self, action: Action, session: &mut Session, windows: &Windows) -> Next {
        match (&mut self.stage, action) {
            // The summary cannot be opened later, so Esc does not pass it by.
            (Stage::Miss(_), Action::Back) if self.streak.card().is_over() => self.go_on(),
            (_, Action::Back) => return Next::Back,
            (_, Action::Copy) => return Next::Copy(narration::streak_command(self.streak.card())),
            (Stage::Over(summary), _) => return summary.act(action, session, windows),
            (Stage::Right(..) | Stage::Miss(_), Action::Confirm) => self.go_on(),
            (Stage::Right(..) | Stage::Miss(_), _) => {}
            (Stage::Question, _) => {
                let steered = self.planner.steer(action, draft(&self.streak), windows);
                match (steered, self.planner.cursor.wall) {
                    (Steered::Passed(Action::Confirm), Some(wall)) => {
                        return self.answer(wall, session);
                    }
                    (Steered::Taken(Some(stroke)), wall) => {
                        self.streak.aim(wall);
                        session.pencil_in_streak(&mut self.streak, stroke)
                    }
                    _ => {}
                }
            }
        }
        Next::Stay
    }

    fn leave(&mut self, session: &mut Session) {
        if matches!(self.stage, Stage::Question) {
            self.streak.aim(self.planner.cursor.wall);
            session.put_streak_away(&self.streak);
        }
    }

    fn rules(&self) -> Vec<&'static str> {
        vec![STREAK_RULES, RULES, FIGURES]
    }

    fn animation(&mut self) -> Option<&mut dyn Animation> {
        Some(&mut self.scene)
    }
}
