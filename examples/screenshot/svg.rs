//! A terminal's screen as SVG.
//! Blocks and frames are shapes, because fonts leave seams between them.

use vt100::{Cell, Color, Screen};

const WIDTH: usize = 11;
const HEIGHT: usize = 22;
const MARGIN: usize = 14;
const PAPER: &str = "#16161e";
const INK: &str = "#d5d8e8";
const DIM_INK: &str = "#737a99";
const PALETTE: [&str; 16] = [
    "#16161e", "#e0525f", "#6fbf5f", "#f0c24b", "#4f7fe0", "#c586f0", "#4cc2c9", "#d5d8e8",
    "#737a99", "#ff7a85", "#9be08a", "#ffdc7a", "#7090f5", "#dcaaff", "#7de3e8", "#ffffff",
];

pub fn render(screen: &Screen) -> String {
    let cells = (0..24_u16).flat_map(|row| (0..80_u16).map(move |column| (row, column)));
    let draw = |(row, column): (u16, u16)| {
        screen.cell(row, column).map(|cell| {
            shapes(
                cell,
                MARGIN + usize::from(column) * WIDTH,
                MARGIN + usize::from(row) * HEIGHT,
            )
        })
    };
    let body: String = cells.filter_map(draw).collect();
    let width = 80 * WIDTH + 2 * MARGIN;
    let height = 24 * HEIGHT + 2 * MARGIN;
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' font-size='18' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' text-anchor='middle'>\n\
         <style>rect[x]{{shape-rendering:crispEdges}}path{{fill:none}}</style>\n\
         <rect width='{width}' height='{height}' rx='10' fill='{PAPER}'/>\n{body}</svg>\n"
    )
}

fn shapes(cell: &Cell, x: usize, y: usize) -> String {
    let colour = |colour: Color, default: &'static str| match colour {
        Color::Idx(index) => PALETTE[usize::from(index) % PALETTE.len()],
        _ => default,
    };
    let own_ink = if cell.dim() { DIM_INK } else { INK };
    let ink = colour(cell.fgcolor(), own_ink);
    let paper = colour(cell.bgcolor(), PAPER);
    let (ink, paper) = if cell.inverse() {
        (paper, ink)
    } else {
        (ink, paper)
    };
    let block = |top: usize, height: usize, fill: &str| {
        format!(
            "<rect x='{x}' y='{}' width='{WIDTH}' height='{height}' fill='{fill}'/>\n",
            y + top
        )
    };
    let middle = x + WIDTH / 2;
    let level = y + HEIGHT / 2;
    let right = x + WIDTH;
    let bottom = y + HEIGHT;
    let stroke = |path: String, width: u8| {
        format!("<path d='{path}' stroke='{ink}' stroke-width='{width}'/>\n")
    };
    let corner = |from_x: usize, to_y: usize| {
        stroke(
            format!("M{from_x} {level}Q{middle} {level} {middle} {to_y}"),
            1,
        )
    };
    let glyph = match cell.contents() {
        "" | " " => String::new(),
        "█" => block(0, HEIGHT, ink),
        "▀" => block(0, HEIGHT / 2, ink),
        "▄" => block(HEIGHT / 2, HEIGHT / 2, ink),
        "─" => stroke(format!("M{x} {level}H{right}"), 1),
        "│" => stroke(format!("M{middle} {y}V{bottom}"), 1),
        "┃" => stroke(format!("M{middle} {y}V{bottom}"), 4),
        "━" => stroke(format!("M{x} {level}H{right}"), 3),
        "╌" | "╍" => {
            let width = if cell.contents() == "╍" { 3 } else { 1 };
            stroke(format!("M{} {level}H{}", x + 2, right - 2), width)
        }
        "┆" => stroke(format!("M{middle} {}v6m0 5v6", y + 2), 1),
        "└" => stroke(format!("M{middle} {y}V{level}H{right}"), 1),
        "┘" => stroke(format!("M{middle} {y}V{level}H{x}"), 1),
        "┗" => stroke(format!("M{middle} {y}V{level}H{right}"), 3),
        "┛" => stroke(format!("M{middle} {y}V{level}H{x}"), 3),
        "╭" => corner(right, bottom),
        "╮" => corner(x, bottom),
        "╰" => corner(right, y),
        "╯" => corner(x, y),
        // As text, some systems would draw it as an emoji.
        "♟" => {
            let head = y + 7;
            let feet = bottom - 2;
            let left = x + 1;
            let right = right - 2;
            format!(
                "<circle cx='{middle}' cy='{head}' r='3' fill='{ink}'/><polygon \
                 points='{middle},{head} {left},{feet} {right},{feet}' fill='{ink}'/>\n"
            )
        }
        text => {
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            let weight = if cell.bold() {
                " font-weight='bold'"
            } else {
                ""
            };
            format!(
                "<text x='{middle}' y='{}' fill='{ink}'{weight}>{text}</text>\n",
                y + 17
            )
        }
    };
    if paper == PAPER {
        glyph
    } else {
        block(0, HEIGHT, paper) + &glyph
    }
}
