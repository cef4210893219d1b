//! Choosing the difficulty of a new puzzle.

use std::cell::OnceCell;

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::narration;
use crate::puzzle::{Difficulty, fresh_seed, generate};
use crate::realm::Realm;
use crate::referee::Playlist;
use crate::session::{Session, Start};
use crate::text::capitalised;
use crate::tui::canvas::{Canvas, frame};
use crate::tui::keys::{Action, Binding};
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Board, Row};

#[derive(Default)]
pub(super) struct NewPuzzle {
    selected: usize,
    examples: [OnceCell<Realm>; Difficulty::ALL.len()],
}

fn row(difficulty: Difficulty) -> Row<'static> {
    let character = match difficulty {
        Difficulty::Easy => "one trap at most",
        Difficulty::Medium => "splitting evenly fails",
        Difficulty::Hard => "two traps or more",
        Difficulty::Expert => "every rule of thumb fails",
    };
    let cities = narration::sizes(difficulty.cities());
    let name = Span::styled(
        format!(" {:7}", capitalised(&difficulty.to_string())),
        theme::STRONG,
    );
    Row::Item(Line::from(vec![
        name,
        Span::raw(format!("{cities:>14}   ")),
        Span::styled(character, theme::MUTED),
    ]))
}

impl Screen for NewPuzzle {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Session) {
        let body = widgets::header(canvas, area, "New puzzle", Vec::new());
        let inner = canvas.framed(body, frame());
        let heights = [
            Constraint::Max(9),
            Constraint::Length(4),
            Constraint::Length(1),
        ];
        let [skyline, difficulties, note] = Layout::vertical(heights)
            .spacing(1)
            .flex(Flex::Center)
            .areas(inner);
        let example = self.examples[self.selected]
            .get_or_init(|| generate(Difficulty::ALL[self.selected], 0));
        Board::scenery(example).draw(canvas, skyline);
        let difficulties = difficulties.centered_horizontally(Constraint::Length(53));
        widgets::list(
            canvas,
            difficulties,
            Difficulty::ALL.map(row).into(),
            self.selected,
        );
        canvas.line(
            note,
            0,
            Line::styled(
                "A trap is a year in which the even split loses gold.",
                theme::MUTED,
            )
            .centered(),
        );
    }

    fn bindings(&self, _: &Session) -> Vec<Binding> {
        let play = Binding::confirm("play", "play a new puzzle");
        super::list_bindings([play, Binding::back("back")])
    }

    fn act(&mut self, action: Action, session: &mut Session, windows: &Windows) -> Next {
        match widgets::move_selection(&mut self.selected, action, Difficulty::ALL.len(), windows) {
            Action::Confirm => {
                let (level, playlist) =
                    Playlist::puzzle(Difficulty::ALL[self.selected], fresh_seed());
                Next::push_or_notice(Route::play(level, playlist, Start::RESUME, session))
            }
            Action::Back => Next::Back,
            _ => Next::Stay,
        }
    }
}
