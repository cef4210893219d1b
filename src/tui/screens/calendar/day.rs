//! A date's two puzzles: how the player stands on each, and the lines to share.

use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::level::Kind;
use crate::narration::{self, swaps};
use crate::puzzle::Difficulty;
use crate::realm::Realm;
use crate::referee::{Medal, Mode, Walls};
use crate::session::Session;
use crate::tui::canvas::{Canvas, below, part, wrap};
use crate::tui::keys::Action;
use crate::tui::theme;
use crate::tui::widgets::{self, MEDAL_SIZE, medal_badge};

pub(super) struct DayPanel<'a> {
    pub date: Date,
    pub session: &'a Session,
}

impl DayPanel<'_> {
    /// Draws the day's two puzzles, under the better of their medals if there is room.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let name = if self.date == self.session.today() {
            "Today".to_owned()
        } else {
            self.date.strftime("%A %-d").to_string()
        };
        let mut inner = canvas.panel(area, &format!("{name}, {}", Difficulty::on(self.date)));
        let [walls, swaps] = Kind::ALL.map(|kind| self.lines(kind, inner.width));
        let best = self.medal(Kind::Walls).max(self.medal(Kind::Swaps));
        let spare = usize::from(inner.height).saturating_sub(walls.len() + 1 + swaps.len());
        let art_rows = best.filter(|_| spare >= MEDAL_SIZE.1).map_or(0, |medal| {
            widgets::medal_art(canvas, below(inner, (spare - MEDAL_SIZE.1) / 3), medal);
            MEDAL_SIZE.1
        });
        inner = below(inner, art_rows + (spare - art_rows).div_ceil(2));
        for (lines, action) in [(walls, Action::Confirm), (swaps, Action::Swap)] {
            let rows = lines.len();
            canvas.target(part(inner, 0, 0, inner.width.into(), rows), action);
            canvas.lines(inner, lines.into_iter().map(Line::centered));
            inner = below(inner, rows + 1);
        }
    }

    pub(super) fn in_brief(&self, kind: Kind) -> Line<'static> {
        Line::from(format!("{}: {}", name(kind), self.standing(kind)))
    }

    /// Returns the line to share for the day's best game, so that leaving a result loses nothing.
    pub(super) fn share_line(&self, kind: Kind) -> Option<String> {
        let day = self.session.progress().day(self.date, kind)?;
        let best = day.best.filter(|best| !best.moves.is_empty())?;
        Some(match kind {
            Kind::Walls => {
                let realm = Realm::new(day.key.taxes.as_slice()).ok()?;
                let walls = Walls::set_up(realm, &best.moves).ok()?;
                narration::daily_line(self.date, best.medal, walls.game())
            }
            Kind::Swaps => swaps::daily_line(self.date, best.medal, self.tries(kind)),
        })
    }

    fn tries(&self, kind: Kind) -> Option<usize> {
        let progress = self.session.progress();
        progress.tries_to_win(progress.day(self.date, kind)?.key)
    }

    fn medal(&self, kind: Kind) -> Option<Medal> {
        Some(self.session.progress().day(self.date, kind)?.best?.medal)
    }

    fn lines(&self, kind: Kind, width: u16) -> Vec<Line<'static>> {
        let difficulty = Difficulty::on(self.date);
        let (key, cities) = match kind {
            Kind::Walls => ("Enter", difficulty.cities()),
            Kind::Swaps => ("s", difficulty.swap_cities()),
        };
        let heading = Line::from(vec![
            Span::styled(key, theme::CURSOR),
            Span::styled(format!(" {}", name(kind)), theme::STRONG),
        ]);
        let detail = match self.medal(kind) {
            Some(medal) => Line::from(vec![
                medal_badge(Some(medal)),
                Span::raw(format!(" {}", swaps::with_tries(medal, self.tries(kind)))),
            ]),
            None => Line::styled(narration::sizes(cities), theme::MUTED),
        };
        [
            vec![heading, detail],
            wrap(&self.standing(kind), width, theme::PLAIN),
        ]
        .concat()
    }

    fn standing(&self, kind: Kind) -> String {
        let progress = self.session.progress();
        let is_in_time = self.session.open_dates(kind).contains(&Some(self.date));
        let is_in_run = Kind::ALL
            .iter()
            .any(|&kind| progress.is_on_time(self.date, kind));
        let unfinished = progress
            .day(self.date, kind)
            .and_then(|day| progress.game(day.key));
        let text = match (self.medal(kind), unfinished, kind) {
            (Some(Medal::Finished), _, Kind::Swaps) => swaps::standing(Medal::Finished),
            (Some(_), ..) if progress.is_on_time(self.date, kind) => "Finished on its own date.",
            (Some(_), ..) if !is_in_time => "Finished after its date.",
            (None, Some(game), Kind::Walls) => return narration::unfinished(&game.bookmark),
            (None, Some(_), Kind::Swaps) => "Unfinished.",
            _ if is_in_run => "It has a medal of its own to win.",
            _ if is_in_time => "Finish it now, and this day counts.",
            _ => "Too late to count, but it has a medal to win.",
        };
        text.to_owned()
    }
}

fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Walls => "Wall puzzle",
        Kind::Swaps => "Swap puzzle",
    }
}
