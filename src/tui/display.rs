//! Puts frames on the terminal, at the size that it has now.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;

use crossterm::queue;
use crossterm::style::ResetColor;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::{Terminal, TerminalOptions, Viewport};

/// The size of the output buffer. It holds a whole frame, so that half of one never shows.
const FRAME_BYTES: usize = 1 << 17;
/// The largest `COLUMNS` or `LINES` that is believed. A larger one could take gigabytes.
const MOST_STATED: u16 = 1_000;

pub(super) struct Display {
    /// The terminal is never dropped, since that would panic if it has been closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    /// The size of the frame on the screen, if the screen can be trusted to show it.
    shown: Option<Rect>,
}

impl Display {
    pub(super) fn new() -> io::Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        // A viewport that measured for itself would believe a size of 0×0.
        let viewport = Viewport::Fixed(area());
        let terminal = Terminal::with_options(backend, TerminalOptions { viewport })?;
        Ok(Self {
            terminal: ManuallyDrop::new(terminal),
            shown: None,
        })
    }

    /// Makes the next frame redraw everything, in case something else has written to the screen.
    pub(super) fn invalidate(&mut self) {
        self.shown = None;
    }

    /// Shows the frame that `paint` draws, with the cursor at the position it returns, if any.
    pub(super) fn draw(
        &mut self,
        paint: impl FnOnce(&mut Buffer) -> Option<Position>,
    ) -> io::Result<()> {
        let area = area();
        if self.shown.replace(area) != Some(area) {
            // A terminal clears in the colour that stray output has left it in.
            queue!(self.terminal.backend_mut(), ResetColor)?;
            // This clears too. `clear` would wait for a cursor report, which is read as a key.
            self.terminal.resize(area)?;
        }
        self.terminal.draw(|frame| {
            if let Some(caret) = paint(frame.buffer_mut()) {
                frame.set_cursor_position(caret);
            }
        })?;
        Ok(())
    }
}

/// Returns the terminal's size, or a fallback where it reports 0×0, as serial lines do.
pub(super) fn area() -> Rect {
    let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
    let or_stated = |reported: u16, variable: &str, usual: u16| {
        let stated = || std::env::var(variable).ok()?.trim().parse().ok();
        match reported {
            0 => stated()
                .filter(|size| (1..=MOST_STATED).contains(size))
                .unwrap_or(usual),
            _ => reported,
        }
    };
    Rect::new(
        0,
        0,
        or_stated(columns, "COLUMNS", 80),
        or_stated(rows, "LINES", 24),
    )
}
