//! Every unfinished game, the most recent first. For a new puzzle, this is the only way back.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::narration;
use crate::progress::{Key, SavedGame};
use crate::realm::Realm;
use crate::session::Session;
use crate::text::{cities, counted};
use crate::tui::canvas::{Canvas, PANEL_MARGIN, fitted, frame};
use crate::tui::keys::{Action, Binding};
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Board, Row, Times};

const TITLE_WIDTH: usize = "Daily puzzle, 2026-12-27 (expert) ".len();
const DETAIL_WIDTH: usize = 22;
const SKYLINE_WIDTH: usize = 16;

#[derive(Default)]
pub(super) struct Unfinished {
    selected: usize,
}

fn row(key: &Key, game: &SavedGame, width: usize) -> Row<'static> {
    let stage = narration::stage(key.kind(), &game.bookmark);
    let detail = format!("{stage}, {}", cities(key.taxes.len()));
    let has_skyline = TITLE_WIDTH + DETAIL_WIDTH + SKYLINE_WIDTH <= width;
    let realm = Realm::new(key.taxes.as_slice())
        .ok()
        .filter(|_| has_skyline);
    let skyline = realm.map(|realm| widgets::skyline(&realm, SKYLINE_WIDTH));
    Row::Item(Line::from(vec![
        Span::raw(fitted(&game.story.title, TITLE_WIDTH)),
        Span::styled(fitted(&format!(" {detail}"), DETAIL_WIDTH), theme::MUTED),
        Span::styled(skyline.unwrap_or_default(), theme::ink(theme::WEST)),
    ]))
}

impl Screen for Unfinished {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, session: &Session) {
        let games = session.progress().unfinished();
        let count = Span::styled(counted(games.len(), "game", "games"), theme::STRONG);
        let body = widgets::header(canvas, area, "Unfinished games", vec![count]);
        let Some(&(key, _)) = games.get(self.selected).or(games.last()) else {
            let inner = canvas.framed(body, frame());
            return canvas.line(
                inner,
                0,
                Line::styled("You have finished them all.", theme::MUTED),
            );
        };
        let [picture, list] = Layout::vertical([Constraint::Fill(1); 2]).areas(body);
        // Many realms are called alike, so it is their taxes that tell them apart.
        if let Ok(realm) = Realm::new(key.taxes.as_slice()) {
            let board = Board {
                times: Times::Peace,
                ..Board::new(&realm, realm.whole())
            };
            board.draw_framed(canvas, picture);
        }
        let inner = canvas.framed(list, frame());

        let width = usize::from(body.width - PANEL_MARGIN);
        let rows = games
            .into_iter()
            .map(|(key, game)| row(key, game, width))
            .collect();
        widgets::list(canvas, inner, rows, self.selected);
    }

    fn bindings(&self, _: &Session) -> Vec<Binding> {
        let own = [
            Binding::confirm("resume", "go on with it; a click does too"),
            Binding::back("back"),
        ];
        Binding::list().into_iter().chain(own).collect()
    }

    /// The game just played is now the first, unless it is finished.
    fn resume(&mut self, _: &Session) {
        self.selected = 0;
    }

    fn act(&mut self, action: Action, session: &mut Session, windows: &Windows) -> Next {
        let count = session.progress().unfinished().len();
        match widgets::move_selection(&mut self.selected, action, count, windows) {
            Action::Confirm => Next::push_or_notice(Route::unfinished(self.selected, session)),
            Action::Back => Next::Back,
            _ => Next::Stay,
        }
    }
}
