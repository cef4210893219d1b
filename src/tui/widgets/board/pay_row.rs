//! The row under the cities of a swap's result, which tells how often each of them pays.

use ratatui::layout::Rect;

use super::geometry::Geometry;
use crate::pencil::Payments;
use crate::tui::canvas::Canvas;
use crate::tui::theme;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, geometry: &Geometry, payments: &Payments) {
    geometry.name_row(canvas, area, 0, &["pays"]);
    let has_room_for_words = geometry.city_width + geometry.gap > "3 times".len();
    for city in geometry.shown.numbers() {
        let times = payments.times(city);
        let label = match times {
            _ if !has_room_for_words => format!("×{times}"),
            1 => "once".to_owned(),
            2 => "twice".to_owned(),
            _ => format!("{times} times"),
        };
        let style = if times > 1 {
            theme::STRONG
        } else {
            theme::PLAIN
        };
        canvas.centred(area, geometry.middle(city), 0, &label, style);
    }
}
