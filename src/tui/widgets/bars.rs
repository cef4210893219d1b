//! A screen's header and footer.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::text::grouped;
use crate::tui::canvas::{Canvas, below, part, shortened};
use crate::tui::keys::{Action, Binding};
use crate::tui::theme;

const NAME: &str = " Last Wall";
const SEPARATOR: &str = " · ";

/// Draws the title, cut to leave room for the labels on its right. Returns the rest of `area`.
pub(in crate::tui) fn header(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &str,
    labels: Vec<Span<'_>>,
) -> Rect {
    let labels: Line<'_> = labels
        .into_iter()
        .flat_map(|label| [Span::raw(" "), label, Span::raw(" ")])
        .collect();
    let room = usize::from(area.width).saturating_sub(labels.width() + 1);
    let left = if NAME.width() + SEPARATOR.width() + title.width() <= room {
        vec![
            Span::styled(NAME, theme::CURSOR),
            Span::styled(SEPARATOR, theme::MUTED),
            Span::styled(title, theme::STRONG),
        ]
    } else {
        vec![Span::styled(
            shortened(&format!(" {title}"), room),
            theme::STRONG,
        )]
    };
    canvas.line(area, 0, left);
    canvas.line(area, 0, labels.right_aligned());
    below(area, 1)
}

pub(in crate::tui) fn gold_label(gold: u64) -> Span<'static> {
    Span::styled(format!(" Gold {} ", grouped(gold)), theme::GOLD_BADGE)
}

pub(in crate::tui) fn par_label(par: u64) -> Span<'static> {
    Span::styled(format!("Par {}", grouped(par)), theme::STRONG)
}

pub(in crate::tui) fn gold_and_par(gold: u64, par: u64) -> [Span<'static>; 2] {
    [gold_label(gold), par_label(par)]
}

/// Draws as many keys as fit, each of them clickable. Help and quit are never dropped.
pub(in crate::tui) fn footer(canvas: &mut Canvas<'_>, area: Rect, bindings: &[Binding]) {
    let key = |binding: &Binding| binding.shown.split(", ").next().unwrap_or_default();
    let width = |binding: &Binding| key(binding).width() + 1 + binding.brief.width();
    let mut shown: Vec<&Binding> = bindings
        .iter()
        .filter(|binding| !binding.brief.is_empty())
        .collect();
    while shown
        .iter()
        .map(|binding| width(binding) + 2)
        .sum::<usize>()
        > usize::from(area.width) + 1
    {
        let can_go = |binding: &&Binding| {
            !matches!(binding.only_action(), Some(Action::Help | Action::Quit))
        };
        let Some(last) = shown.iter().rposition(can_go) else {
            break;
        };
        shown.remove(last);
    }
    let mut column = 1;
    for binding in shown {
        canvas.text(area, column, 0, key(binding), theme::CURSOR);
        canvas.text(
            area,
            column + key(binding).width() + 1,
            0,
            binding.brief,
            theme::PLAIN,
        );
        if let Some(action) = binding.only_action() {
            canvas.target(part(area, column, 0, width(binding), 1), action);
        }
        column += width(binding) + 2;
    }
}
