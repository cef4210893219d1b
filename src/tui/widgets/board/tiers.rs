//! Draws a plan or a played game as brackets under the cities, in one row (a tier) for each year.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::geometry::Geometry;
use crate::engine::Year;
use crate::narration;
use crate::pencil::{Plan, Stretch};
use crate::realm::{Territory, Wall};
use crate::text::counted;
use crate::tui::canvas::Canvas;
use crate::tui::theme;

#[derive(Clone, Copy)]
enum Label {
    Figure(Stretch),
    Paid(u64),
    Fell,
}

impl Label {
    /// Returns the ways to write the label, from the fullest to the shortest.
    fn wordings(self) -> Vec<String> {
        match self {
            Self::Figure(stretch) => {
                let tax = stretch.tax;
                let later = stretch.later;
                let figure = narration::marked_figure(&stretch);
                let mut wordings = narration::sum_in_words(&stretch);
                if later > 0 {
                    wordings.push(format!("{tax} + {later} = {figure}"));
                    wordings.push(format!("{tax}+{later}={figure}"));
                }
                wordings.push(figure);
                wordings
            }
            Self::Paid(tax) => vec![format!("+{tax} gold"), format!("+{tax}"), tax.to_string()],
            Self::Fell => vec!["fell".to_owned(), String::new()],
        }
    }
}

struct Bracket {
    cities: Territory,
    /// The bracket's row, counted from 1.
    tier: usize,
    label: Label,
    /// Whether the enemy leaves these cities to the player.
    is_left: bool,
}

pub(in crate::tui) struct Tiers {
    brackets: Vec<Bracket>,
    /// The year of the first tier.
    year: usize,
    /// The wall that the planning pencil is on, which is highlighted.
    pencil: Option<Wall>,
}

impl Tiers {
    /// The least height at which blank rows separate the tiers, provided that they all fit.
    pub(super) const AIRY_ROWS: u16 = 8;

    pub(in crate::tui) fn of_plan(plan: &Plan, year: usize, pencil: Option<Wall>) -> Self {
        let bracket = |&stretch: &Stretch| Bracket {
            cities: stretch.cities,
            tier: stretch.tier,
            label: Label::Figure(stretch),
            is_left: stretch.is_left,
        };
        let brackets = plan.stretches().iter().map(bracket).collect();
        Self {
            brackets,
            year,
            pencil,
        }
    }

    pub(in crate::tui) fn of_game(years: &[Year]) -> Self {
        let both_sides = |(tier, year): (usize, &Year)| {
            let bracket = |cities: Territory, label: Label| Bracket {
                cities,
                tier,
                label,
                is_left: cities == year.held(),
            };
            let mut sides = [
                bracket(year.held(), Label::Paid(year.tax())),
                bracket(year.taken().territory, Label::Fell),
            ];
            sides.sort_by_key(|side| side.cities.first());
            sides
        };
        let brackets = (1..).zip(years).flat_map(both_sides).collect();
        Self {
            brackets,
            year: 1,
            pencil: None,
        }
    }

    /// Keeps only the first tier, which is the two sides of this year's wall.
    pub(in crate::tui) fn first_year(mut self) -> Self {
        self.brackets.retain(|bracket| bracket.tier == 1);
        self
    }

    pub(in crate::tui) fn depth(&self) -> usize {
        self.brackets
            .iter()
            .map(|bracket| bracket.tier)
            .max()
            .unwrap_or(0)
    }

    /// Returns the tier whose pair of brackets meets at the pencil, if any does.
    fn tier_in_hand(&self) -> Option<usize> {
        let mut western = self.brackets.iter().step_by(2);
        let split = western.find(|west| self.pencil == Some(Wall::after(west.cities.last())));
        split.map(|west| west.tier)
    }

    /// Draws the tiers. The last row counts those that do not fit, or shows `caption` if it is
    /// free.
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        geometry: &Geometry,
        caption: Line<'_>,
    ) {
        let depth = self.depth();
        let rows = usize::from(area.height);
        let last_row = rows.saturating_sub(1);
        let count = if depth <= rows {
            depth
        } else {
            last_row.max(1)
        };
        let passed = self.tier_in_hand().unwrap_or(0).saturating_sub(count);
        let shown = passed + 1..=passed + count;
        let pitch = if area.height >= Self::AIRY_ROWS && 2 * depth < rows {
            2
        } else {
            1
        };
        let row_of = |tier: usize| (tier - passed) * pitch - 1;
        for tier in shown.clone() {
            let year = self.year + tier - 1;
            let [long, short] = [format!("year {year}"), format!("yr{year:>2}")];
            geometry.name_row(canvas, area, row_of(tier), &[&long, &short]);
        }
        // The two parts of a stretch come in a pair, west first.
        for pair in self
            .brackets
            .chunks(2)
            .filter(|pair| shown.contains(&pair[0].tier))
        {
            let row = row_of(pair[0].tier);
            let wall = Wall::after(pair[0].cities.last());
            let (post, style) = match pair[0].label {
                Label::Figure(_) if pair[0].tier > 1 && self.pencil != Some(wall) => {
                    ("┆", theme::PLAIN)
                }
                Label::Figure(_) if pair[0].tier > 1 => ("✎", theme::CURSOR),
                _ => ("┃", theme::CURSOR),
            };
            let draw_post = |canvas: &mut Canvas<'_>| {
                if let Some(column) = geometry.column(wall) {
                    canvas.text(area, column, row, post, style);
                }
            };
            draw_post(canvas);
            for bracket in pair {
                bracket.draw(canvas, area, row, geometry);
            }
            // A corner may take the place of a post, but not of the pencil.
            if self.pencil == Some(wall) {
                draw_post(canvas);
            }
        }
        if count < depth {
            let left_out = counted(depth - count, "more year is", "more years are");
            let note = format!("… {left_out} left out for lack of room");
            canvas.line(area, count, Line::styled(note, theme::PLAIN).centered());
        } else if depth < rows {
            canvas.line(area, last_row, caption.centered());
        }
    }
}

impl Bracket {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, row: usize, geometry: &Geometry) {
        let Some(shown) = geometry.clip(self.cities) else {
            return;
        };
        let left = geometry.left(shown.first());
        let right = geometry.right(shown.last());
        let wordings = self.label.wordings();
        // A narrow city has no room for its figure between corners, so it takes the gap too.
        let is_cramped = wordings
            .last()
            .is_some_and(|shortest| shortest.len() + 2 > right - left);
        let left = left
            .saturating_sub(usize::from(is_cramped))
            .max(geometry.past_names());
        let width = right - left;
        let [opening, line, closing] = self.strokes();
        let end = |corner: &'static str, is_whole: bool| if is_whole { corner } else { "…" };
        let drawn = [
            end(opening, shown.first() == self.cities.first()),
            &line.repeat(width - 2),
            end(closing, shown.last() == self.cities.last()),
        ];
        let ink = if self.is_left {
            theme::PLAIN
        } else {
            theme::MUTED
        };
        canvas.text(area, left, row, &drawn.concat(), ink);

        let spaced = |text: &String| [format!(" {text} "), text.clone()];
        let between_corners = wordings
            .iter()
            .flat_map(spaced)
            .find(|text| text.len() + 2 <= width && !text.trim().is_empty());
        let label = between_corners.or_else(|| {
            // A number matters more than the corners, but one that is cut would mislead.
            let bare = wordings
                .last()
                .filter(|text| (1..=width).contains(&text.len()))?;
            Some(format!("{bare:>width$}"))
        });
        if let Some(label) = label {
            let start = left + (width - label.len()) / 2;
            canvas.text(area, start, row, &label, self.label_style());
        }
    }

    /// Returns the glyphs to draw with: heavy if the enemy leaves it, dashed if it needs a pin.
    fn strokes(&self) -> [&'static str; 3] {
        let wants_pin = matches!(self.label, Label::Figure(stretch) if stretch.wants_pin());
        match (self.is_left, wants_pin) {
            (true, false) => ["┗", "━", "┛"],
            (true, true) => ["┗", "╍", "┛"],
            (false, false) => ["└", "─", "┘"],
            (false, true) => ["└", "╌", "┘"],
        }
    }

    fn label_style(&self) -> Style {
        match (self.label, self.is_left) {
            (Label::Fell, _) => theme::MUTED,
            (Label::Figure(_), true) if self.tier == 1 => theme::GOLD_BADGE,
            (_, true) => theme::STRONG,
            (_, false) => theme::PLAIN,
        }
    }
}
