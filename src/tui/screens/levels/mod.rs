//! The levels of a campaign, with their medals and skylines.

mod preview;
mod series;
mod twists;

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::level::{Campaign, Entry, Kind};
use crate::progress::{Progress, RealmKey};
use crate::puzzle::{Difficulty, Twist};
use crate::referee::{Medal, Playlist, Standing, Tally};
use crate::session::{Session, Start};
use crate::tui::canvas::{Canvas, below, fitted, frame, shortened};
use crate::tui::keys::{Action, Binding};
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Row, medal_mark};

const TITLE_WIDTH: usize = 20;
const SKYLINE_WIDTH: usize = 16;
const LIST_WIDTH: u16 = (TITLE_WIDTH + SKYLINE_WIDTH) as u16 + 12;
/// The least width at which the preview stands beside the list, and not under it.
const SIDE_BY_SIDE: u16 = 78;

pub(super) struct Levels {
    campaign: Rc<Campaign>,
    hints: Option<bool>,
    selected: usize,
    /// How many levels were at par when the list was last in view.
    solved: usize,
    /// How many swap puzzles outside the campaign's levels have a crown.
    further_crowns: usize,
    twists: BTreeSet<Twist>,
    /// The number of each difficulty's next swap puzzle. It takes a search, so it is found lazily.
    next_numbers: [OnceCell<u64>; Difficulty::ALL.len()],
}

impl Levels {
    pub(super) fn new(campaign: Rc<Campaign>, hints: Option<bool>, session: &Session) -> Self {
        let progress = session.progress();
        let mut levels = Self {
            selected: 0,
            hints,
            solved: progress.tally(&campaign).at_par,
            further_crowns: progress.crowned_swaps(&campaign),
            twists: progress.twists_found(),
            next_numbers: Default::default(),
            campaign,
        };
        levels.select_unsolved(progress);
        levels
    }

    fn select_unsolved(&mut self, progress: &Progress) {
        let latest = progress.latest_swap_difficulty();
        let latest = self
            .difficulties()
            .iter()
            .position(|&difficulty| difficulty == latest);
        let new_puzzles = latest.map(|row| self.campaign.entries.len() + row);
        let unsolved = progress.next_unsolved(&self.campaign, self.selected);
        self.selected = unsolved.or(new_puzzles).unwrap_or(self.selected);
    }

    /// Returns the difficulties that are listed after the levels, if the campaign is endless.
    fn difficulties(&self) -> &'static [Difficulty] {
        if self.campaign.is_endless() {
            &Difficulty::ALL
        } else {
            &[]
        }
    }

    /// Returns the difficulty of the selected row, which must be past the levels.
    fn selected_difficulty(&self) -> Difficulty {
        let row = self.selected.saturating_sub(self.campaign.entries.len());
        self.difficulties()
            .get(row)
            .copied()
            .unwrap_or(Difficulty::Easy)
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
            let Tally { crowns, levels, .. } = standing.tally();
            if crowns > 0 {
                heading.push_span(Span::styled(
                    format!("  {crowns} of {levels} crowns"),
                    theme::MUTED,
                ));
            }
            rows.push(Row::Heading(heading));
            rows.extend(
                self.campaign.entries[standing.positions.clone()]
                    .iter()
                    .map(|entry| row(self.campaign.kind, entry, progress)),
            );
        }
        if self.campaign.is_endless() {
            rows.push(Row::Heading(Line::default()));
            rows.push(series::heading(self.further_crowns));
        }
        rows.extend(self.difficulties().iter().map(|&level| series::row(level)));
        rows
    }

    fn play(&self, session: &mut Session) -> anyhow::Result<Route> {
        let Some(entry) = self.campaign.entries.get(self.selected) else {
            let difficulty = self.selected_difficulty();
            return Route::swap(session.new_swap_puzzle(difficulty), session);
        };
        let level = entry.level.clone()?;
        let playlist = Playlist::Campaign {
            campaign: Rc::clone(&self.campaign),
            position: self.selected,
        };
        let start = Start {
            hints: self.hints,
            ..Start::RESUME
        };
        match self.campaign.kind {
            Kind::Walls => Route::play(level, playlist, start, session),
            Kind::Swaps => Route::swap((level, playlist), session),
        }
    }
}

fn title(entry: &Entry) -> &str {
    entry
        .level
        .as_ref()
        .map_or(&entry.id, |level| &level.story.title)
}

fn mark(key: &RealmKey, progress: &Progress) -> Span<'static> {
    match (progress.medal(key), progress.game(key)) {
        (None, Some(_)) => Span::styled(" … ", theme::CURSOR),
        (medal, _) => medal_mark(medal),
    }
}

fn row<'a>(kind: Kind, entry: &'a Entry, progress: &Progress) -> Row<'a> {
    let name = Span::raw(fitted(title(entry), TITLE_WIDTH) + " ");
    Row::Item(Line::from(match &entry.level {
        Ok(level) => {
            let key = RealmKey::of_kind(kind, &level.realm);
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
        let tally = progress.tally(&self.campaign);
        let kind = self.campaign.kind;
        let crowns = Span::styled(format!(" ♛ {} ", tally.crowns), theme::GOLD_BADGE);
        let solved = format!("{} of {} solved", tally.at_par, tally.levels);
        let labels = Vec::from_iter((tally.crowns > 0).then_some(crowns));
        let labels = [labels, vec![Span::styled(solved, theme::STRONG)]].concat();
        let title = match kind {
            Kind::Walls => "Campaign",
            Kind::Swaps => "Swap puzzles",
        };
        let mut body = widgets::header(canvas, area, title, labels);
        if kind == Kind::Swaps && !self.twists.is_empty() {
            canvas.line(body, 0, twists::row(&self.twists));
            body = below(body, 1);
        }
        let [list, preview] = if body.width >= SIDE_BY_SIDE {
            Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)]).areas(body)
        } else {
            Layout::vertical([Constraint::Fill(1), Constraint::Length(6)]).areas(body)
        };
        let standings = progress.standings(&self.campaign);
        let earned = standings.iter().flat_map(|standing| &standing.medals);
        let legend = widgets::medal_legend(earned.flatten().copied(), medal_mark);
        let inner = canvas.framed(list, frame().title_bottom(legend.centered()));
        widgets::list(
            canvas,
            inner,
            self.rows(&standings, progress),
            self.selected,
        );
        let Some(entry) = self.campaign.entries.get(self.selected) else {
            let difficulty = self.selected_difficulty();
            let number = self.next_numbers[difficulty as usize]
                .get_or_init(|| session.next_swap_number(difficulty));
            return series::draw(canvas, preview, difficulty, *number, &self.twists);
        };
        let is_closed = standings
            .iter()
            .any(|chapter| chapter.positions.contains(&self.selected) && chapter.is_closed());
        preview::draw(canvas, preview, kind, entry, is_closed, progress);
    }

    fn bindings(&self, _: &Session) -> Vec<Binding> {
        let play = Binding::confirm("play", "play the level; none is locked");
        super::list_bindings([play, Binding::back("back")])
    }

    fn resume(&mut self, session: &Session) {
        let progress = session.progress();
        self.further_crowns = progress.crowned_swaps(&self.campaign);
        self.twists = progress.twists_found();
        self.next_numbers = Default::default();
        let solved = progress.tally(&self.campaign).at_par;
        if solved > self.solved {
            self.select_unsolved(progress);
        }
        self.solved = solved;
    }

    fn act(&mut self, action: Action, session: &mut Session, windows: &Windows) -> Next {
        let rows = self.campaign.entries.len() + self.difficulties().len();
        match widgets::move_selection(&mut self.selected, action, rows, windows) {
            Action::Confirm => Next::push_or_notice(self.play(session)),
            Action::Back => Next::Back,
            _ => Next::Stay,
        }
    }
}
