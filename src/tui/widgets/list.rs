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
    /// Its first span is lit when it is selected.
    Item(Line<'a>),
}

/// `selected` counts items only, as does a click.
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
                line.spans.insert(
                    0,
                    Span::styled(if is_selected { "▸ " } else { "  " }, theme::CURSOR),
                );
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

/// The rows to draw around the selected one. Arrows beside the area tell of the others.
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
    let margin = Rect {
        x: area.right(),
        width: 1,
        ..area
    };
    if shown.start > 0 {
        canvas.text(margin, 0, 0, "↑", theme::MUTED);
    }
    if shown.end < count {
        canvas.text(margin, 0, height.saturating_sub(1), "↓", theme::MUTED);
    }
    shown
}

/// Moves among `count` items. A click selects its item and becomes `Confirm`.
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
