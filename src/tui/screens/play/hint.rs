//! The hint panel: a nudge towards the best wall, or the full figures for the wall at the cursor.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Row};

use crate::engine::{Game, Year};
use crate::narration;
use crate::realm::Wall;
use crate::text::{grouped, joined};
use crate::tui::canvas::{Canvas, PANEL_MARGIN, below, part, wrap};
use crate::tui::keys::Action;
use crate::tui::scroll::{Pane, around};
use crate::tui::theme;
use crate::tui::widgets::{figure, table};

/// Returns the column widths for a territory's name and for an amount.
/// They follow the whole realm, so the panel keeps its size from year to year.
fn columns(game: &Game) -> (usize, usize) {
    let whole = game.realm().whole();
    let name = format!("cities {0}-{0}", whole.last())
        .len()
        .max("enemy leaves".len());
    (
        name,
        grouped(game.realm().tax(whole)).len().max("later".len()),
    )
}

/// Returns the panel's least width, at which both labels fit on its first line.
pub(super) fn width(game: &Game) -> u16 {
    let wall = Wall::after(game.realm().cities());
    let (_, amount) = columns(game);
    (format!(" Best wall {wall}  Still to gain ").len() + amount) as u16 + PANEL_MARGIN
}

fn opt_label(game: &Game) -> Span<'static> {
    Span::styled(
        format!("Still to gain {}", grouped(game.opt())),
        theme::STRONG,
    )
}

pub(super) fn draw_nudge(canvas: &mut Canvas<'_>, area: Rect, game: &Game, asked: Wall) {
    let inner = canvas.panel(area, "Hint");
    let mut lines = vec![Line::from(opt_label(game))];
    lines.extend(wrap(
        &narration::nudge(game, asked),
        inner.width,
        theme::PLAIN,
    ));
    lines.extend([
        Line::default(),
        Line::styled("Tab again shows everything.", theme::MUTED),
    ]);
    canvas.lines(inner, lines);
}

pub(super) fn draw_full(canvas: &mut Canvas<'_>, area: Rect, game: &Game, cursor: Wall) {
    let inner = canvas.panel(area, &format!("Hint: if you build at {cursor}"));
    let gain = opt_label(game);
    let best = game.best_walls();
    let label = |walls: &[Wall]| format!(" Best wall {} ", joined(walls, " or "));
    let fits = label(&best).len() + gain.width() < inner.width.into();
    let label = label(if fits { &best } else { &best[..1] });
    canvas.text(inner, 0, 0, &label, theme::GOOD_BADGE);
    canvas.target(part(inner, 0, 0, label.len(), 1), Action::Best);
    canvas.line(inner, 0, Line::from(gain).right_aligned());

    let spacing = usize::from(inner.height >= 8);
    draw_sides(
        canvas,
        below(inner, 1 + spacing),
        game,
        &game.table().year(game.held(), cursor),
    );
    if inner.height >= 6 {
        draw_yields(
            canvas,
            below(inner, 4 + spacing + usize::from(inner.height >= 7)),
            game,
            cursor,
        );
    }
}

fn draw_sides(canvas: &mut Canvas<'_>, area: Rect, game: &Game, year: &Year) {
    let (name, amount) = columns(game);
    let mut widths = vec![1, name, amount, 1, amount, 1, amount];
    let spaces = widths.len() - 1;
    if widths.iter().sum::<usize>() + spaces > area.width.into() {
        // The column of worths is dropped, with its equals sign.
        widths.truncate(widths.len() - 2);
    }
    let row = |lead: [String; 2], sum: [String; 5]| {
        Row::new(lead.map(Cell::new).into_iter().chain(sum.map(figure)))
    };
    let header = row(
        ["▸", "enemy leaves"].map(String::from),
        ["now", "", "later", "", "worth"].map(String::from),
    );
    let rows = [year.west, year.east].map(|side| {
        let (pointer, style) = if side == year.left() {
            ("▸", theme::STRONG)
        } else {
            ("", theme::PLAIN)
        };
        let [now, opt, worth] = [side.now, side.opt, side.worth()].map(grouped);
        row(
            [pointer.into(), side.territory.to_string()],
            [now, "+".into(), opt, "=".into(), worth],
        )
        .style(style)
    });
    canvas.render(table(widths, rows).header(header.style(theme::MUTED)), area);
}

/// Draws a table of what the walls around the cursor yield.
fn draw_yields(canvas: &mut Canvas<'_>, area: Rect, game: &Game, cursor: Wall) {
    const GUTTER: usize = "yields".len();
    let held = game.held();
    let pitch = Wall::after(held.last() - 1)
        .to_string()
        .len()
        .max(grouped(game.opt()).len())
        + 2;
    let count = usize::from(area.width).saturating_sub(GUTTER) / pitch;
    let shown = canvas.window(
        Pane::Walls,
        held.first()..held.last(),
        around(cursor.number(), count),
        count,
    );
    let widths = [GUTTER].into_iter().chain(shown.clone().map(|_| pitch));
    let [mut walls, mut yields] =
        ["wall", "yields"].map(|name| vec![Cell::new(name).style(theme::MUTED)]);
    for (index, wall) in shown.map(Wall::after).enumerate() {
        let styles = if wall == cursor {
            [theme::CURSOR, theme::STRONG]
        } else {
            [theme::MUTED, theme::PLAIN]
        };
        walls.push(figure(wall.to_string()).style(styles[0]));
        yields.push(figure(grouped(game.table().year(held, wall).yields())).style(styles[1]));
        canvas.target(
            part(area, GUTTER + index * pitch, 0, pitch, 2),
            Action::ClickMap(wall),
        );
    }
    canvas.render(
        table(widths, [walls, yields].map(Row::new)).column_spacing(0),
        area,
    );
}
