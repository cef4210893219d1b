//! A question in a box over a screen. Only a valid answer reaches the screen.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::Clear;

use super::canvas::Canvas;
use super::keys::Action;
use super::theme;
use super::widgets::Field;

/// Parses the typed answer into an action for the screen, or into an error message.
type Reader = dyn Fn(&Field) -> Result<Action, String>;

pub(super) struct Prompt {
    title: &'static str,
    advice: String,
    field: Field,
    read: Box<Reader>,
}

impl Prompt {
    pub(super) fn new(
        title: &'static str,
        advice: impl Into<String>,
        read: impl Fn(&Field) -> Result<Action, String> + 'static,
    ) -> Self {
        Self {
            title,
            advice: advice.into(),
            field: Field::default(),
            read: Box::new(read),
        }
    }

    /// Edits the answer, or on Enter returns the action that it asks for, if it is valid.
    pub(super) fn act(&mut self, action: Action) -> Option<Action> {
        if action != Action::Confirm {
            self.field.edit(action);
            return None;
        }
        (self.read)(&self.field)
            .map_err(|error| self.field.error = Some(error))
            .ok()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let over_picture = Rect {
            height: area.height * 2 / 3,
            ..area
        };
        let popup = over_picture.centered(Constraint::Length(54), Constraint::Length(4));
        canvas.render(Clear, popup);
        let inner = canvas.panel(popup, self.title);
        self.field.draw(canvas, inner);
        let remark = match &self.field.error {
            Some(error) => Line::styled(error, theme::BAD),
            None => Line::styled(&self.advice, theme::MUTED),
        };
        canvas.line(inner, 1, remark);
    }
}
