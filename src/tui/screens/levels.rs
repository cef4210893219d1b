//! The levels of a campaign, with their medals and skylines.

use std::rc::Rc;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::level::{Campaign, Entry, Level};
use crate::progress::{Key, Progress};
use crate::referee::{Medal, Playlist, Standing, Tally, Walls};
use crate::session::{Session, Start};
use crate::tui::canvas::{Canvas, below, fitted, frame, part, shortened, wrap};
use crate::tui::keys::{Action, Binding};
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Board, Row, Times, medal_mark};
use crate::{narration, text};

const TITLE_WIDTH: usize = 20;
const SKYLINE_WIDTH: usize = 16;
const LIST_WIDTH: u16 = (TITLE_WIDTH + SKYLINE_WIDTH) as u16 + 12;
/// Narrower than this, the preview goes under the list.
const SIDE_BY_SIDE: u16 = 78;

pub(super) struct Levels {
    campaign: Rc<Campaign>,
    hints: Option<bool>,
    selected: usize,
    /// How many levels were at par when the list was last in view.
    solved: usize,
}

impl Levels {
    pub(super) fn new(campaign: Rc<Campaign>, hints: Option<bool>, session: &Session) -> Self {
        let progress = session.progress();
        Self {
            selected: progress.next_unsolved::<Walls>(&campaign, 0).unwrap_or(0),
            hints,
            solved: progress.tally::<Walls>(&campaign).at_par,
            campaign,
        }
    }

    fn rows(&self, standings: &[Standing], progress: &Progress) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        for standing in standings {
            if standing.number > 1 {
                rows.push(Row::Heading(Line::default()));
            }
            let name = match self.campaign.folder {
                None => format!("{}. {}", standing.number, standing.name),
                Some(_) => standing.name.clone(),
            };
            let mut heading = Line::from(Span::styled(name, theme::CURSOR));
            if let Tally {
                crowns: crowns @ 1..,
                levels,
                ..
            } = standing.tally()
            {
                heading.push_span(Span::styled(
                    format!("  {crowns} of {levels} crowns"),
                    theme::MUTED,
                ));
            }
            rows.push(Row::Heading(heading));
            rows.extend(
                self.campaign.entries[standing.positions.clone()]
                    .iter()
                    .map(|entry| row(entry, progress)),
            );
        }
        rows
    }

    fn draw_preview(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        standings: &[Standing],
        progress: &Progress,
    ) {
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
            times: Times::Peace,
            ..Board::scenery(&level.realm)
        };
        board.draw(canvas, part(inner, 0, 0, inner.width.into(), board_rows));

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
        lines.extend(wrap(&standing(level, progress), inner.width, theme::MUTED));
        let has_closed = |it: &Standing| it.positions.contains(&self.selected) && it.is_closed();
        if standings.iter().any(has_closed) {
            lines.push(Line::default());
            lines.extend(wrap(entry.idea, inner.width, theme::PLAIN));
        }
        canvas.lines(below(inner, board_rows), lines);
    }

    fn play(&self, session: &mut Session) -> anyhow::Result<Route> {
        let level = self.campaign.entries[self.selected].level.clone()?;
        let playlist = Playlist::Campaign {
            campaign: Rc::clone(&self.campaign),
            position: self.selected,
        };
        Route::play(
            level,
            playlist,
            Start {
                hints: self.hints,
                ..Start::RESUME
            },
            session,
        )
    }
}

fn standing(level: &Level, progress: &Progress) -> String {
    let key = Key::of::<Walls>(&level.realm);
    match (
        progress.game(&key),
        progress.medal(&key),
        narration::reasons(progress.first_try(&key).blemishes()),
    ) {
        (Some(game), ..) => narration::unfinished(&game.bookmark),
        (_, Some(medal), _) => narration::medal(medal).to_owned(),
        _ if level.realm.cities() == 1 => "A lone city earns no medal.".to_owned(),
        (.., Some(reasons)) => format!("Par still wins a medal, though you {reasons}."),
        _ => "Par on a first try, with no help, wins a crown.".to_owned(),
    }
}

fn title(entry: &Entry) -> &str {
    entry
        .level
        .as_ref()
        .map_or(&entry.id, |level| &level.story.title)
}

fn mark(key: &Key, progress: &Progress) -> Span<'static> {
    match (progress.medal(key), progress.game(key)) {
        (None, Some(_)) => Span::styled(" … ", theme::CURSOR),
        (medal, _) => medal_mark(medal),
    }
}

fn row<'a>(entry: &'a Entry, progress: &Progress) -> Row<'a> {
    let name = Span::raw(fitted(title(entry), TITLE_WIDTH) + " ");
    Row::Item(Line::from(match &entry.level {
        Ok(level) => {
            let key = Key::of::<Walls>(&level.realm);
            let colour = match progress.medal(&key) {
                Some(Medal::Crown) => theme::GOLD,
                Some(Medal::Par) => theme::GOOD,
                Some(Medal::Finished) | None => theme::WEST,
            };
            let skyline = format!(" {}", widgets::skyline(&level.realm, SKYLINE_WIDTH));
            vec![
                name,
                mark(&key, progress),
                Span::styled(skyline, theme::ink(colour)),
            ]
        }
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
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, session: &Session) {
        let progress = session.progress();
        let tally = progress.tally::<Walls>(&self.campaign);
        let labels = vec![
            Span::styled(format!(" ♛ {} ", tally.crowns), theme::GOLD_BADGE),
            Span::styled(
                format!("{} of {} at par", tally.at_par, tally.levels),
                theme::STRONG,
            ),
        ];
        let body = widgets::header(canvas, area, "Campaign", labels);
        let [list, preview] = if body.width >= SIDE_BY_SIDE {
            Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)]).areas(body)
        } else {
            Layout::vertical([Constraint::Fill(1), Constraint::Length(6)]).areas(body)
        };
        let inner = canvas.framed(
            list,
            frame().title_bottom(widgets::medal_legend(medal_mark).centered()),
        );
        let standings = progress.standings::<Walls>(&self.campaign);
        widgets::list(
            canvas,
            inner,
            self.rows(&standings, progress),
            self.selected,
        );
        self.draw_preview(canvas, preview, &standings, progress);
    }

    fn bindings(&self) -> Vec<Binding> {
        let play = Binding::confirm("play", "play the level; none is locked");
        Binding::list()
            .into_iter()
            .chain([play, Binding::back("back")])
            .collect()
    }

    fn resume(&mut self, session: &Session) {
        let progress = session.progress();
        if std::mem::replace(
            &mut self.solved,
            progress.tally::<Walls>(&self.campaign).at_par,
        ) < self.solved
        {
            self.selected = progress
                .next_unsolved::<Walls>(&self.campaign, self.selected)
                .unwrap_or(self.selected);
        }
    }

    fn act(&mut self, action: Action, session: &mut Session, windows: &Windows) -> Next {
        match widgets::move_selection(
            &mut self.selected,
            action,
            self.campaign.entries.len(),
            windows,
        ) {
            Action::Confirm => Next::push_or_notice(self.play(session)),
            Action::Back => Next::Back,
            _ => Next::Stay,
        }
    }
}
