//! The hint panel.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::engine::{Game, Year};
use crate::narration;
use crate::realm::{Side, Wall};
use crate::text::{grouped, joined};
use crate::tui::canvas::{Canvas, PANEL_MARGIN, below, part, wrap};
use crate::tui::keys::Action;
use crate::tui::{theme, widgets};

/// The widths of a territory's name and of an amount. They follow the realm, so the panel keeps its size.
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

/// The least width at which both labels fit on the first line.
pub(super) fn width(game: &Game) -> u16 {
    let (wall, (_, amount)) = (Wall::after(game.realm().cities()), columns(game));
    (format!(" Best wall {wall}  Still to gain ").len() + amount) as u16 + PANEL_MARGIN
}

fn opt_label(game: &Game) -> Span<'static> {
    Span::styled(
        format!("Still to gain {}", grouped(game.opt())),
        theme::STRONG,
    )
}

pub(super) fn draw_nudge(canvas: &mut Canvas<'_>, area: Rect, game: &Game, asked: Wall) {
    let inner = canvas.panel(area, "Nudge");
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
    let (gain, best) = (opt_label(game), game.best_walls());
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
    let has_worth = name + 3 * amount + 9 <= area.width.into();
    let row =
        |lead: &str, label: &str, [now, later, worth]: [&str; 3], [plus, equals]: [char; 2]| {
            let worth = if has_worth {
                format!(" {equals} {worth:>amount$}")
            } else {
                String::new()
            };
            format!("{lead} {label:name$} {now:>amount$} {plus} {later:>amount$}{worth}")
        };
    canvas.text(
        area,
        0,
        0,
        &row("▸", "enemy leaves", ["now", "later", "worth"], [' '; 2]),
        theme::MUTED,
    );
    for (index, side) in (1..).zip([Side::West, Side::East].map(|side| year.side(side))) {
        let (lead, style) = if side == year.left() {
            ("▸", theme::STRONG)
        } else {
            (" ", theme::PLAIN)
        };
        let amounts = [side.now, side.opt, side.worth()].map(grouped);
        canvas.text(
            area,
            0,
            index,
            &row(
                lead,
                &side.territory.to_string(),
                amounts.each_ref().map(String::as_str),
                ['+', '='],
            ),
            style,
        );
    }
}

/// What the walls around the cursor yield.
fn draw_yields(canvas: &mut Canvas<'_>, area: Rect, game: &Game, cursor: Wall) {
    const GUTTER: usize = "yields".len();
    let held = game.held();
    let pitch = Wall::after(held.last() - 1)
        .to_string()
        .len()
        .max(grouped(game.opt()).len())
        + 2;
    let count = usize::from(area.width).saturating_sub(GUTTER) / pitch;
    let skipped = widgets::centred_start(cursor.number() - held.first(), held.cities() - 1, count);
    canvas.lines(
        area,
        ["wall", "yields"].map(|name| Line::styled(name, theme::MUTED)),
    );
    for (index, wall) in held.walls().skip(skipped).take(count).enumerate() {
        let (column, yields) = (
            GUTTER + index * pitch,
            grouped(game.table().year(held, wall).yields()),
        );
        let styles = if wall == cursor {
            [theme::CURSOR, theme::STRONG]
        } else {
            [theme::MUTED, theme::PLAIN]
        };
        canvas.text(area, column, 0, &format!("{wall:>pitch$}"), styles[0]);
        canvas.text(area, column, 1, &format!("{yields:>pitch$}"), styles[1]);
        canvas.target(part(area, column, 0, pitch, 2), Action::ClickMap(wall));
    }
}
