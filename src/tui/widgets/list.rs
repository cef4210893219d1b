//! A list with one item selected.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Scroll;
use crate::tui::canvas::{Canvas, part};
use crate::tui::keys::Action;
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
    scroll: &Scroll,
) {
    let (height, last) = (usize::from(area.height), rows.len().saturating_sub(1));
    let item_rows: Vec<usize> = (0..rows.len())
        .filter(|&row| matches!(rows[row], Row::Item(_)))
        .collect();
    let selected_row = item_rows.get(selected).copied().unwrap_or(0);
    let context = usize::from(height > 2);
    let first = scroll.follow(
        0..=last,
        selected_row.saturating_sub(context)..=selected_row + context,
        height,
    );
    for (index, row) in rows.into_iter().enumerate().skip(first).take(height) {
        match row {
            Row::Heading(line) => canvas.line(area, index - first, line),
            Row::Item(mut line) => {
                let is_selected = item_rows.get(selected) == Some(&index);
                if let (true, Some(name)) = (is_selected, line.spans.first_mut()) {
                    name.style = theme::SELECTED;
                }
                line.spans.insert(
                    0,
                    Span::styled(if is_selected { "▸ " } else { "  " }, theme::CURSOR),
                );
                canvas.line(area, index - first, line);
                let item = item_rows.partition_point(|&row| row < index);
                canvas.target(
                    part(area, 0, index - first, area.width.into(), 1),
                    Action::ClickItem(item),
                );
            }
        }
    }
    // In the padding beside the list.
    let margin = Rect {
        x: area.right(),
        width: 1,
        ..area
    };
    if first > 0 {
        canvas.text(margin, 0, 0, "↑", theme::MUTED);
    }
    if first + height <= last {
        canvas.text(margin, 0, height.saturating_sub(1), "↓", theme::MUTED);
    }
}

/// Moves among `count` items. A click selects its item and becomes `Confirm`.
pub(in crate::tui) fn move_selection(
    selected: &mut usize,
    action: Action,
    count: usize,
    scroll: &Scroll,
) -> Action {
    let wanted = match action {
        Action::Up | Action::WheelUp => selected.saturating_sub(1),
        Action::Down | Action::WheelDown => *selected + 1,
        Action::PageUp => selected.saturating_sub(scroll.page()),
        Action::PageDown => *selected + scroll.page(),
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
