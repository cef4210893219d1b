//! The levels of a campaign, with their medals and skylines.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::attempt::Attempt;
use crate::level::{Campaign, Entry};
use crate::progress::{Medal, Origin, Progress, Store};
use crate::text;
use crate::tui::canvas::{Canvas, below, frame, part, shortened, wrap};
use crate::tui::keys::{Action, Binding};
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Board, Row, medal_mark};

const TITLE_WIDTH: usize = 20;
const SKYLINE_WIDTH: usize = 16;
const LIST_WIDTH: u16 = (TITLE_WIDTH + SKYLINE_WIDTH) as u16 + 12;
/// Narrower than this, the preview goes under the list.
const SIDE_BY_SIDE: u16 = 78;

pub(super) struct Levels {
    campaign: Campaign,
    hints: Option<bool>,
    selected: usize,
    /// How many levels were at par when the list was last in view.
    solved: usize,
}

impl Levels {
    pub(super) fn new(campaign: Campaign, hints: Option<bool>, progress: &Progress) -> Self {
        Self {
            selected: progress.next_unsolved(&campaign, 0).unwrap_or(0),
            hints,
            solved: progress.solved(&campaign),
            campaign,
        }
    }

    fn rows(&self, progress: &Progress) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        for (number, chapter) in (1..).zip(
            self.campaign
                .entries
                .chunk_by(|one, next| one.chapter == next.chapter),
        ) {
            if number > 1 {
                rows.push(Row::Heading(Line::default()));
            }
            let number = if self.campaign.folder.is_none() {
                format!("{number}. ")
            } else {
                String::new()
            };
            rows.push(Row::Heading(Line::styled(
                format!("{number}{}", chapter[0].chapter),
                theme::CURSOR,
            )));
            rows.extend(chapter.iter().map(|entry| row(entry, progress)));
        }
        rows
    }

    fn draw_preview(&self, canvas: &mut Canvas<'_>, area: Rect, progress: &Progress) {
        let Some(entry) = self.campaign.entries.get(self.selected) else {
            return;
        };
        let inner = canvas.panel(
            area,
            &shortened(title(entry), usize::from(area.width).saturating_sub(6)),
        );
        let level = match &entry.level {
            Ok(level) => level,
            Err(error) => {
                return canvas.lines(inner, wrap(&error.to_string(), inner.width, theme::BAD));
            }
        };
        let board_rows = if inner.height >= 16 {
            usize::from(inner.height / 3) + 1
        } else {
            0
        };
        let board = Board {
            at_war: false,
            ..Board::scenery(&level.realm)
        };
        board.draw(canvas, part(inner, 0, 0, inner.width.into(), board_rows));

        let record = progress.record(&level.realm);
        let standing = match record.medal {
            Some(medal) => medal.award(),
            None if record.tried || record.hinted => "Not finished yet.",
            None => "Par on a first try, with no help, wins a crown.",
        };
        let mut lines = vec![Line::styled(
            text::cities(level.realm.cities()),
            theme::STRONG,
        )];
        lines.extend(
            level
                .story
                .intro
                .iter()
                .flat_map(|intro| wrap(intro, inner.width, theme::PLAIN)),
        );
        lines.push(Line::default());
        lines.extend(wrap(standing, inner.width, theme::MUTED));
        canvas.lines(below(inner, board_rows), lines);
    }

    fn play(&self, store: &mut Store) -> anyhow::Result<Route> {
        let level = self.campaign.entries[self.selected].level.clone()?;
        Ok(Route::Play(Attempt::resume_or_start(
            level,
            Origin::of(&self.campaign),
            self.hints,
            store,
        )?))
    }
}

fn title(entry: &Entry) -> &str {
    entry
        .level
        .as_ref()
        .map_or(&entry.id, |level| &level.story.title)
}

fn row<'a>(entry: &'a Entry, progress: &Progress) -> Row<'a> {
    let title = shortened(title(entry), TITLE_WIDTH);
    let name = Span::raw(format!(
        "{title}{}",
        " ".repeat(TITLE_WIDTH + 1 - title.width().min(TITLE_WIDTH))
    ));
    Row::Item(Line::from(match &entry.level {
        Ok(level) => vec![
            name,
            medal_mark(progress.record(&level.realm).medal),
            Span::styled(
                format!(" {}", widgets::skyline(&level.realm, SKYLINE_WIDTH)),
                theme::ink(theme::WEST),
            ),
        ],
        Err(error) => {
            vec![
                name,
                Span::styled(
                    format!(" ✗  {}", shortened(&error.detail(), SKYLINE_WIDTH)),
                    theme::BAD,
                ),
            ]
        }
    }))
}

impl Screen for Levels {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, progress: &Progress) {
        let solved = format!(
            "{} of {} at par",
            progress.solved(&self.campaign),
            self.campaign.entries.len()
        );
        let body = widgets::header(
            canvas,
            area,
            "Campaign",
            vec![Span::styled(solved, theme::STRONG)],
        );
        let [list, preview] = if body.width >= SIDE_BY_SIDE {
            Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)]).areas(body)
        } else {
            Layout::vertical([Constraint::Fill(1), Constraint::Length(6)]).areas(body)
        };
        let explained = |medal: Medal| {
            [
                Span::raw(" "),
                medal_mark(Some(medal)),
                Span::raw(format!(" {} ", medal.name())),
            ]
        };
        let legend: Line<'_> = [Medal::Crown, Medal::Par, Medal::Finished]
            .into_iter()
            .flat_map(explained)
            .collect();
        let inner = canvas.framed(list, frame().title_bottom(legend.centered()));
        widgets::list(canvas, inner, self.rows(progress), self.selected);
        self.draw_preview(canvas, preview, progress);
    }

    fn bindings(&self) -> Vec<Binding> {
        let play = Binding::confirm("play", "play the level; none is locked");
        Binding::list()
            .into_iter()
            .chain([play, Binding::back("back")])
            .collect()
    }

    fn resume(&mut self, progress: &Progress) {
        if std::mem::replace(&mut self.solved, progress.solved(&self.campaign)) < self.solved {
            self.selected = progress
                .next_unsolved(&self.campaign, self.selected)
                .unwrap_or(self.selected);
        }
    }

    fn act(&mut self, action: Action, store: &mut Store, windows: &Windows) -> Next {
        match widgets::move_selection(
            &mut self.selected,
            action,
            self.campaign.entries.len(),
            windows,
        ) {
            Action::Confirm => Next::push_or_notice(self.play(store)),
            Action::Back => Next::Back,
            _ => Next::Stay,
        }
    }
}
