//! The band of colour that announces a result, in large letters where there is room.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Block;

use crate::referee::Medal;
use crate::tui::canvas::{Canvas, below, part, wrap};
use crate::tui::theme;

const HEIGHT: usize = 6;
/// The banner's characters and their shapes in pixels. `*` stands for a crown.
const FONT: [(&str, [&str; HEIGHT]); 2] = [
    (
        "CDEHINORSTVY",
        [
            ".##### #####. ###### ##..## #### ##..## .####. #####. .##### ###### ##..## ##..##",
            "##.... ##..## ##.... ##..## .##. ###.## ##..## ##..## ##.... ..##.. ##..## ##..##",
            "##.... ##..## #####. ###### .##. ###### ##..## ##..## .####. ..##.. ##..## .####.",
            "##.... ##..## ##.... ##..## .##. ##.### ##..## #####. ....## ..##.. ##..## ..##..",
            "##.... ##..## ##.... ##..## .##. ##..## ##..## ##..## ....## ..##.. .####. ..##..",
            ".##### #####. ###### ##..## #### ##..## .####. ##..## #####. ..##.. ..##.. ..##..",
        ],
    ),
    (
        "0123456789 *",
        [
            ".###. .##. ####. ####. ##.## ##### .###. ##### .###. .###. . #....#....#",
            "##.## ###. ...## ...## ##.## ##... ##... ...## ##.## ##.## . ##..###..##",
            "##.## .##. ..##. .###. ##.## ####. ####. ..##. .###. ##.## . ###.###.###",
            "##.## .##. .##.. ...## ##### ...## ##.## ..##. ##.## .#### . ###########",
            "##.## .##. ##... ...## ...## ...## ##.## .##.. ##.## ...## . ##.##.##.##",
            ".###. #### ##### ####. ...## ####. .###. .##.. .###. .###. . ###########",
        ],
    ),
];
/// The rows of a banner at scale 1, with two pixels to a row and one of margin on each edge.
const ROWS: usize = (HEIGHT + 2) / 2;
/// A banner takes at most one in this many rows of its area.
const SHARE: usize = 5;
const ROWS_FOR_A_CAPTION: u16 = 20;
/// A banner with a sentence gets a row of padding for every so many rows of its area.
const ROWS_A_PADDING: usize = 26;

/// Draws `word` in a band of the medal's colour at the top of `area`, and returns the rest. The
/// band shrinks to one row rather than leave fewer than `needed` rows.
pub(in crate::tui) fn banner(
    canvas: &mut Canvas<'_>,
    area: Rect,
    word: &str,
    medal: Medal,
    needed: u16,
) -> Rect {
    let is_crown = medal == Medal::Crown;
    let (style, mark) = style_and_mark(medal);
    let width = usize::from(area.width);
    let rows = (usize::from(area.height) / SHARE).min(area.height.saturating_sub(needed).into());
    let scale = (rows / ROWS).min(width / (spell(word)[0].len() + 2));
    let band = part(area, 0, 0, width, (scale * ROWS).max(1));
    canvas.render(Block::new().style(style), band);
    let crowned = spell(&format!("* {word} *"));
    if scale == 0 {
        canvas.line(
            band,
            0,
            Line::from(format!("{mark}  {word}  {mark}")).centered(),
        );
    } else if is_crown && scale * crowned[0].len() < width {
        draw_pixels(canvas, band, &crowned, scale, style);
    } else {
        let margin = draw_pixels(canvas, band, &spell(word), scale, style);
        for column in (2..margin.saturating_sub(2)).step_by(3) {
            for row in (column % 2..scale * ROWS).step_by(2) {
                canvas.text(band, column, row, mark, style);
                canvas.text(band, width - 1 - column, row, mark, style);
            }
        }
    }
    below(area, band.height.into())
}

/// Draws a victory banner that holds a sentence in ordinary text. Returns the rest of `area`.
pub(in crate::tui) fn proclamation(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    sentence: &str,
    medal: Medal,
) -> Rect {
    let (style, mark) = style_and_mark(medal);
    if area.height >= ROWS_FOR_A_CAPTION {
        let caption = Line::styled(format!("{mark}  VICTORY  {mark}"), theme::STRONG);
        canvas.line(area, 0, caption.centered());
        area = below(area, 1);
    }
    let lines = wrap(sentence, area.width - 2, style.bold());
    let padding = usize::from(area.height) / ROWS_A_PADDING;
    let band = part(area, 0, 0, area.width.into(), lines.len() + 2 * padding);
    canvas.render(Block::new().style(style), band);
    canvas.lines(below(band, padding), lines.into_iter().map(Line::centered));
    below(area, usize::from(band.height) + padding / 2)
}

fn style_and_mark(medal: Medal) -> (Style, &'static str) {
    match medal {
        Medal::Crown => (theme::GOLD_BADGE, "♛"),
        Medal::Par => (theme::GOOD_BADGE, "★"),
        Medal::Finished => (theme::SELECTED, ""),
    }
}

/// Spells `word` in the banner's font, as rows of pixels.
fn spell(word: &str) -> [Vec<bool>; HEIGHT] {
    std::array::from_fn(|row| {
        let shape = |letter: char| {
            FONT.iter()
                .find_map(|(letters, shapes)| shapes[row].split(' ').nth(letters.find(letter)?))
        };
        let shapes = Vec::from_iter(word.chars().filter_map(shape));
        shapes.join(".").chars().map(|mark| mark == '#').collect()
    })
}

/// Draws pixels enlarged by `scale` in the middle of `band`. Returns the margin on each side.
fn draw_pixels(
    canvas: &mut Canvas<'_>,
    band: Rect,
    pixels: &[Vec<bool>],
    scale: usize,
    style: Style,
) -> usize {
    let width = scale * pixels[0].len();
    let margin = (usize::from(band.width) - width) / 2;
    let is_inked = |x: usize, y: usize| {
        let row = (y / scale).checked_sub(1).and_then(|row| pixels.get(row));
        row.is_some_and(|row| row[x / scale])
    };
    for row in 0..scale * ROWS {
        let cell = |x: usize| match (is_inked(x, 2 * row), is_inked(x, 2 * row + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        canvas.text(
            band,
            margin,
            row,
            &String::from_iter((0..width).map(cell)),
            style,
        );
    }
    margin
}
