//! Puts frames on the terminal, at the size that it has now.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;

use crossterm::queue;
use crossterm::style::ResetColor;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::{Terminal, TerminalOptions, Viewport};

/// Holds a whole frame, so that the terminal never shows half of one.
const FRAME_BYTES: usize = 1 << 17;
/// More columns or lines than this in the environment is a mistake, and would take gigabytes.
const MOST_STATED: u16 = 1_000;

pub(super) struct Display {
    /// Its `Drop` would panic if the terminal is gone. The guard shows the cursor.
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

    /// Something else may have written to the screen, so the next frame is drawn whole.
    pub(super) fn distrust(&mut self) {
        self.shown = None;
    }

    /// `paint` returns the place of the terminal's cursor, if it should show.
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

/// Serial lines and some containers report a size of 0×0.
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
