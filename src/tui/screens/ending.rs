//! The end of the campaign: every chapter's idea and medals, and where to go from here.

use std::rc::Rc;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::level::Campaign;
use crate::narration;
use crate::referee::Medal;
use crate::session::Session;
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::keys::{Action, Binding, ENTER};
use crate::tui::screen::{Next, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Board, Era};

const WIDEST_TEXT: u16 = 76;
const NAME_WIDTH: usize = 20;
const FEWEST_SKYLINE_ROWS: u16 = 4;

pub(super) struct Ending(pub Rc<Campaign>);

impl Ending {
    fn chapters(&self, session: &Session, width: u16, with_ideas: bool) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for standing in session.progress().standings(&self.0) {
            let name = format!("{}. {}", standing.number, standing.name);
            let mut heading =
                Line::from(Span::styled(format!("{name:NAME_WIDTH$}"), theme::CURSOR));
            heading.extend(widgets::medal_row(&standing.medals));
            lines.push(heading);
            if with_ideas {
                lines.extend(wrap(&standing.idea, width, theme::PLAIN));
            }
        }
        lines
    }
}

impl Screen for Ending {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, session: &Session) {
        let tally = session.progress().tally(&self.0);
        let body =
            widgets::banner(canvas, area, "THE END", Medal::Crown, 0).inner(Margin::new(2, 0));
        let width = body.width.min(WIDEST_TEXT);
        let text = |with_ideas: bool| {
            let epilogue = wrap(&narration::ending(tally), width, theme::STRONG);
            let gap = vec![Line::default()];
            [
                gap.clone(),
                epilogue,
                gap,
                self.chapters(session, width, with_ideas),
            ]
            .concat()
        };
        let lines = Some(text(true)).filter(|lines| lines.len() <= body.height.into());
        let lines = lines.unwrap_or_else(|| text(false));
        let rows = [
            Constraint::Fill(1),
            Constraint::Length(lines.len() as u16 + 1),
        ];
        let [skyline, words] = Layout::vertical(rows).areas(body);
        if let Some((_, last)) = self.0.levels().last()
            && skyline.height >= FEWEST_SKYLINE_ROWS
        {
            let board = Board::scenery(&last.realm);
            Board {
                era: Era::Triumph,
                ..board
            }
            .draw(canvas, skyline);
        }
        canvas.lines(
            words.centered_horizontally(Constraint::Length(width)),
            lines,
        );
    }

    fn bindings(&self, _: &Session) -> Vec<Binding> {
        vec![
            Binding::new(&[ENTER], Action::Back, "Enter", "done", "go back"),
            Binding::back("back"),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Session, _: &Windows) -> Next {
        match action {
            Action::Back => Next::Back,
            _ => Next::Stay,
        }
    }
}
