//! The tutorial screen: moves through a course, a step at a time.

mod desk;
mod pictures;
mod text;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use self::desk::Desk;
use self::pictures::Race;
use self::text::Words;
use crate::level::{Campaign, Kind};
use crate::progress::Place;
use crate::realm::Territory;
use crate::session::Session;
use crate::tui::animation::Animation;
use crate::tui::canvas::{Canvas, FRAME_ROWS, PANEL_MARGIN, frame, heading};
use crate::tui::keys::{Action, Binding, TAB, Typing, letter};
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Row};
use crate::tutorial::{Course, Exercise, Input, Picture};

/// The text panel's height. Any lesson fits it at 80 columns, so the picture keeps its size.
const TEXT_ROWS: u16 = 9;
/// The rows that the picture gets before the text panel gets any that it does not need.
const PICTURE_ROWS: u16 = 13;
/// The most columns and rows that a lesson takes.
/// A lesson's realm is small, and more room would only part its words from its picture.
const LARGEST_LESSON: (u16, u16) = (110, 30);

pub(super) struct Tutorial {
    course: Course,
    index: usize,
    desk: Desk,
    /// The selected chapter, while their list is open.
    chapter: Option<usize>,
    race: Race,
}

impl Tutorial {
    pub(super) fn new(course: Course, session: &Session) -> Self {
        let index = session
            .progress()
            .place(Place::Tutorial)
            .and_then(|id| course.position(id))
            .unwrap_or(0);
        let desk = Desk::new(Exercise::new(course.step(index)));

        Self {
            course,
            index,
            desk,
            chapter: None,
            race: Race::default(),
        }
    }

    fn go_to(&mut self, index: usize, session: &mut Session) {
        self.index = index.min(self.course.len() - 1);
        self.desk = Desk::new(Exercise::new(self.course.step(self.index)));
        if let Some(id) = &self.desk.exercise.step.id {
            session.remember(Place::Tutorial, id);
        }
    }

    fn act_in_chapters(
        &mut self,
        mut selected: usize,
        action: Action,
        session: &mut Session,
        windows: &Windows,
    ) {
        let chapters = self.course.chapters();
        match widgets::move_selection(&mut selected, action, chapters.len(), windows) {
            Action::Confirm => self.go_to(chapters[selected].0, session),
            Action::Next => self.go_to(self.index + 1, session),
            Action::Previous => self.go_to(self.index.saturating_sub(1), session),
            Action::Back => {}
            _ => self.chapter = Some(selected),
        }
    }

    fn draw_chapters(&self, canvas: &mut Canvas<'_>, area: Rect, selected: usize) {
        let mut rows = Vec::new();
        for (start, title) in self.course.chapters() {
            if let Some(part) = self.course.step(start).opens_part {
                rows.extend((start > 0).then(|| Row::Heading(Line::default())));
                rows.push(Row::Heading(Line::styled(part, theme::CURSOR)));
            }
            let name = Span::styled(format!(" {title:24}"), theme::STRONG);
            let (number, _) = self.course.place_in_part(start);
            rows.push(Row::Item(Line::from(vec![
                name,
                Span::styled(format!("  from step {number}"), theme::MUTED),
            ])));
        }
        let inner = canvas.panel(area, "Chapters").centered(
            Constraint::Length(48),
            Constraint::Length(rows.len() as u16),
        );
        widgets::list(canvas, inner, rows, selected);
    }
}

impl Screen for Tutorial {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Session) {
        let step = &self.desk.exercise.step;
        let (number, steps) = self.course.place_in_part(self.index);
        let place = Span::styled(format!("Step {number}/{steps}"), theme::STRONG);
        let body = widgets::header(canvas, area, &step.chapter, vec![place]);
        let body = match self.course {
            Course::Lessons(_) => body.centered(
                Constraint::Max(LARGEST_LESSON.0),
                Constraint::Max(LARGEST_LESSON.1),
            ),
            Course::Trace(_) => body,
        };
        if let Some(selected) = self.chapter {
            return self.draw_chapters(canvas, body, selected);
        }
        let words = Words::of(&self.desk, body.width - PANEL_MARGIN);
        let steady_rows = TEXT_ROWS.min(body.height.saturating_sub(PICTURE_ROWS));
        let text_rows = (words.rows() + FRAME_ROWS).max(steady_rows);
        let [picture, panel] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(text_rows)]).areas(body);
        pictures::draw(canvas, picture, &self.desk, &self.race);
        let cue = text::cue(&self.desk, self.index + 1 == self.course.len());
        let inner = canvas.framed(
            panel,
            frame()
                .title(heading(&step.title, theme::STRONG))
                .title_bottom(cue),
        );
        words.draw(canvas, inner);
    }

    fn bindings(&self, _: &Session) -> Vec<Binding> {
        let exercise = &self.desk.exercise;
        let is_open = exercise.question().is_some();
        let is_trace = matches!(self.course, Course::Trace(_));
        let is_last = self.index + 1 == self.course.len();
        let next = match exercise.step.offers_campaign {
            true if is_last => "",
            true => "the algorithm",
            false if is_open => "skip",
            false => "next",
        };
        let help = "the next step, whether or not this one is done";
        let next = Binding::letter("n", Action::Next, next, help);
        let previous = Binding::letter("p", Action::Previous, "previous", "the previous step");
        if self.chapter.is_some() {
            return super::list_bindings([
                Binding::confirm("go", "go to the chapter"),
                Binding::back("back"),
                next.in_footer_if(false),
                previous.in_footer_if(false),
            ]);
        }
        // A listing moves only on a screen too small for it, and then says so itself.
        let only_scrolls = matches!(exercise.step.picture, Picture::Code(_)) && !is_open;
        let sideways = Binding::sideways("move", "move, choose or run, as the step says")
            .in_footer_if(!only_scrolls);
        let mut bindings = Vec::from_iter(self.desk.can_point().then_some(sideways));
        let needs_pencil = exercise.input() == Some(Input::Pin) && self.desk.pencil.wall.is_none();
        bindings.extend(needs_pencil.then(|| Binding::down("plan ahead", "take the pencil")));
        bindings.push(if exercise.step.offers_campaign {
            Binding::confirm("campaign", "go to the campaign; your place here is kept")
        } else if !is_open {
            Binding::confirm("go on", "go on to the next step").in_footer_if(!is_trace && !is_last)
        } else if exercise.is_lost() {
            Binding::confirm("retry", "play the game again")
        } else {
            Binding::confirm("answer", "give your answer")
        });
        bindings.extend(is_open.then(|| {
            Binding::new(
                &[letter('s'), TAB],
                Action::Hint,
                "s, Tab",
                "show me",
                "show the answer",
            )
        }));
        bindings.extend([
            Binding::letter("r", Action::Restart, "", "start this step again"),
            next.in_footer_if(is_open || is_trace || exercise.step.offers_campaign),
            previous.in_footer_if(self.index > 0),
        ]);
        if is_trace {
            let help = "explore a cell by its first and last city";
            bindings.extend([
                Binding::letter("t", Action::Table, "table", "explore the table"),
                Binding::letter("g", Action::GoTo, "cell", help),
            ]);
        }
        bindings.extend([
            Binding::letter("c", Action::Chapters, "chapters", "the list of chapters"),
            Binding::ends("move to either end"),
            Binding::back(""),
        ]);
        bindings
    }

    fn act(&mut self, action: Action, session: &mut Session, windows: &Windows) -> Next {
        if let Some(selected) = self.chapter.take() {
            self.act_in_chapters(selected, action, session, windows);
            return Next::Stay;
        }
        let action = self.desk.point(action, windows);
        let exercise = &self.desk.exercise;
        let explorer = |cell: Territory| Route::Explorer(exercise.game().clone(), cell);
        match action {
            Action::Confirm if exercise.is_lost() => self.go_to(self.index, session),
            Action::Confirm if exercise.question().is_some() => self.desk.submit(),
            Action::Confirm if exercise.step.offers_campaign => {
                return Next::Replace(Route::Levels(Campaign::built_in(Kind::Walls).into(), None));
            }
            Action::Confirm | Action::Next => self.go_to(self.index + 1, session),
            Action::Previous => self.go_to(self.index.saturating_sub(1), session),
            Action::Restart => self.go_to(self.index, session),
            Action::Hint => self.desk.reveal(),
            Action::Chapters => {
                self.chapter = self
                    .course
                    .chapters()
                    .iter()
                    .rposition(|&(start, _)| start <= self.index)
            }
            Action::Table => return Next::Push(explorer(exercise.subject())),
            Action::GoTo => return Next::PushAndAct(explorer(exercise.subject()), Action::GoTo),
            Action::ClickCell(cell) if matches!(self.course, Course::Trace(_)) => {
                return Next::Push(explorer(cell));
            }
            Action::Back => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn typing(&self) -> Typing {
        if self.chapter.is_none() && self.desk.exercise.input() == Some(Input::Number) {
            Typing::Digits
        } else {
            Typing::Nothing
        }
    }

    fn animation(&mut self) -> Option<&mut dyn Animation> {
        Some(&mut self.desk.scene)
    }
}
