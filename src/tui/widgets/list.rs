//! A list with one item selected.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::canvas::{Canvas, part};
use crate::tui::keys::Action;
use crate::tui::scroll::{Pane, Windows};
use crate::tui::theme;

pub(in crate::tui) enum Row<'a> {
    Heading(Line<'a>),
    /// A row that can be selected, which highlights its first span.
    Item(Line<'a>),
}

/// Draws a scrolling list. `selected` and the clicks count only the items, not the headings.
pub(in crate::tui) fn list(
    canvas: &mut Canvas<'_>,
    area: Rect,
    rows: Vec<Row<'_>>,
    selected: usize,
) {
    let item_rows: Vec<usize> = (0..rows.len())
        .filter(|&row| matches!(rows[row], Row::Item(_)))
        .collect();
    let selected_row = item_rows.get(selected).copied();
    let shown = rows_in_view(canvas, area, rows.len(), selected_row.unwrap_or(0));
    for (place, (index, row)) in rows
        .into_iter()
        .enumerate()
        .skip(shown.start)
        .take(shown.len())
        .enumerate()
    {
        match row {
            Row::Heading(line) => canvas.line(area, place, line),
            Row::Item(mut line) => {
                let is_selected = selected_row == Some(index);
                if let (true, Some(name)) = (is_selected, line.spans.first_mut()) {
                    name.style = theme::SELECTED;
                }
                let pointer = if is_selected { "▸ " } else { "  " };
                line.spans.insert(0, Span::styled(pointer, theme::CURSOR));
                canvas.line(area, place, line);
                let item = item_rows.partition_point(|&row| row < index);
                canvas.target(
                    part(area, 0, place, area.width.into(), 1),
                    Action::ClickItem(item),
                );
            }
        }
    }
}

/// Scrolls `selected` into view, draws the scroll arrows, and returns the rows to draw.
pub(in crate::tui) fn rows_in_view(
    canvas: &mut Canvas<'_>,
    area: Rect,
    count: usize,
    selected: usize,
) -> Range<usize> {
    let height = usize::from(area.height);
    let context = usize::from(height > 2);
    let wanted = selected.saturating_sub(context)..=selected + context;
    let shown = canvas.window(Pane::List, 0..count, wanted, height);
    canvas.scroll_arrows(area, &shown, &(0..count), theme::MUTED);
    shown
}

/// Moves the selection among `count` items, and returns the action, or `Confirm` for a click.
pub(in crate::tui) fn move_selection(
    selected: &mut usize,
    action: Action,
    count: usize,
    windows: &Windows,
) -> Action {
    let page = windows.of(Pane::List).page();
    let wanted = match action {
        Action::Up | Action::WheelUp => selected.saturating_sub(1),
        Action::Down | Action::WheelDown => *selected + 1,
        Action::PageUp => selected.saturating_sub(page),
        Action::PageDown => *selected + page,
        Action::Home => 0,
        Action::End => count,
        Action::ClickItem(item) => item,
        _ => *selected,
    };
    *selected = wanted.min(count.saturating_sub(1));
    if matches!(action, Action::ClickItem(_)) {
        Action::Confirm
    } else {
        action
    }
}
