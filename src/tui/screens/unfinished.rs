//! Every unfinished game, the most recent first. For a new puzzle, this is the only way back.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::narration;
use crate::progress::{RealmKey, SavedGame};
use crate::realm::{Realm, Territory};
use crate::referee::{Mode, Walls};
use crate::session::Session;
use crate::text::{cities, counted};
use crate::tui::canvas::{Canvas, PANEL_MARGIN, fitted, frame};
use crate::tui::keys::{Action, Binding};
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Board, Row};

const TITLE_WIDTH: usize = "Daily puzzle, 2026-12-27 (expert) ".len();
const DETAIL_WIDTH: usize = 22;
const SKYLINE_WIDTH: usize = 16;

pub(super) struct Unfinished {
    selected: usize,
    /// The selected game's board. Replaying a game takes a table, so it is not done for each frame.
    preview: Option<Preview>,
}

struct Preview {
    key: RealmKey,
    realm: Realm,
    held: Territory,
}

impl Preview {
    fn of((key, game): (&RealmKey, &SavedGame)) -> Option<Self> {
        let realm = Realm::new(key.taxes.as_slice()).ok()?;
        let held = match game.bookmark.moves.as_slice() {
            [] => realm.whole(),
            moves => Walls::set_up(realm.clone(), moves).ok()?.game().held(),
        };
        let key = key.clone();
        Some(Self { key, realm, held })
    }
}

impl Unfinished {
    pub(super) fn at(index: usize, session: &Session) -> Self {
        let games = session.progress().unfinished();
        let selected = index.min(games.len().saturating_sub(1));
        let preview = games.get(selected).copied().and_then(Preview::of);
        Self { selected, preview }
    }
}

fn row(key: &RealmKey, game: &SavedGame, width: usize) -> Row<'static> {
    let stage = narration::stage(key.kind, &game.bookmark);
    let detail = format!("{}, {stage}", cities(key.taxes.len()));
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
        if games.is_empty() {
            let inner = canvas.framed(body, frame());
            return canvas.line(
                inner,
                0,
                Line::styled("You have finished them all.", theme::MUTED),
            );
        }
        let [picture, list] = Layout::vertical([Constraint::Fill(1); 2]).areas(body);
        // Many realms are called alike, so it is their taxes that tell them apart.
        if let Some(Preview { realm, held, .. }) = &self.preview {
            let board = Board {
                closes_in: true,
                ..Board::new(realm, *held)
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
        let resume = Binding::confirm("resume", "go on with it; a click does too");
        super::list_bindings([resume, Binding::back("back")])
    }

    /// Keeps the same game selected, though it moves to the top once it has been played in.
    fn resume(&mut self, session: &Session) {
        let games = session.progress().unfinished();
        let shown = self.preview.as_ref();
        let index = shown.and_then(|shown| games.iter().position(|&(key, _)| *key == shown.key));
        *self = Self::at(index.unwrap_or(self.selected), session);
    }

    fn act(&mut self, action: Action, session: &mut Session, windows: &Windows) -> Next {
        let count = session.progress().unfinished().len();
        let mut index = self.selected;
        let next = match widgets::move_selection(&mut index, action, count, windows) {
            Action::Back => return Next::Back,
            Action::Confirm => Next::push_or_notice(Route::unfinished(index, session)),
            _ if index == self.selected => return Next::Stay,
            _ => Next::Stay,
        };
        *self = Self::at(index, session);
        next
    }
}
