//! A territory that grows eastward, with its worth as a bar of tax and OPT.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::realm::Territory;
use crate::solver::Table;
use crate::text::joined;
use crate::tui::canvas::{Canvas, below, frame, heading};
use crate::tui::scroll::Pane;
use crate::tui::theme;

const ROWS_IN_QUESTION: usize = 2;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, table: &Table) {
    let realm = table.realm();
    let whole = table.realm().whole();
    let [now, later] = [theme::GOLD, theme::MASONRY].map(theme::ink);
    let legend = Line::from(vec![
        Span::styled(" █", now),
        Span::raw(" tax "),
        Span::styled("▒", later),
        Span::raw(" OPT "),
    ]);
    let title = heading("Worths, with each best wall", theme::STRONG);
    let inner = canvas.framed(area, frame().title(title).title_bottom(legend.centered()));
    let taxes_width = 2 * realm.cities() + 1;
    let header = format!("cities  {:taxes_width$}  tax + OPT = worth  ", "taxes");
    let has_header = usize::from(inner.height) > ROWS_IN_QUESTION;
    if has_header {
        canvas.text(inner, 0, 0, &header, theme::MUTED);
    }
    let room = u64::from(inner.width).saturating_sub(header.len() as u64);
    let length = |gold: u64| (gold * room / table.worth(whole)) as usize;
    let pitch = if usize::from(inner.height) > 2 * realm.cities() {
        2
    } else {
        1
    };
    let rows = below(inner, if has_header { pitch } else { 0 });
    let all = 1..realm.cities() + 1;
    // The questions are about the two territories before the whole realm.
    let wanted = realm.cities() - ROWS_IN_QUESTION..=realm.cities() - 1;
    let shown = canvas.window(Pane::Rows, all.clone(), wanted, rows.height.into());
    canvas.more(rows, &shown, &all);
    for (row, last) in shown.enumerate() {
        let held = Territory::span(1, last);
        let tax = realm.tax(held);
        let opt = table.opt_of(held);
        let worth = table.worth(held);
        let sides = match table.best_year(held) {
            Some(year) => vec![year.west.territory, year.east.territory],
            None => vec![held],
        };
        let taxes = joined(
            sides
                .into_iter()
                .map(|side| joined(realm.taxes_of(side), " ")),
            " | ",
        );
        let line = Line::from(vec![
            Span::styled(format!("{:8}", format!("1-{last}")), theme::MUTED),
            Span::raw(format!("{taxes:taxes_width$}  {tax:>3} + {opt:>3} = ")),
            Span::styled(format!("{worth:>5}  "), theme::STRONG),
            Span::styled("█".repeat(length(tax)), now),
            Span::styled("▒".repeat(length(opt)), later),
        ]);
        canvas.line(rows, row * pitch, line);
    }
}
