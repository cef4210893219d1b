//! A program on a real pseudo-terminal, and the screen that it draws.

#![allow(dead_code, reason = "each test crate uses its own part")]

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    master: Option<(Box<dyn MasterPty + Send>, Box<dyn Write + Send>)>,
    child: Box<dyn Child + Send + Sync>,
    chunks: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_at_start: String,
    pub output: Vec<u8>,
}

impl Pty {
    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let modes_at_start = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let writer = pair.master.take_writer().unwrap();
        let (sender, chunks) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while reader
                .read(&mut chunk)
                .is_ok_and(|length| length > 0 && sender.send(chunk[..length].to_vec()).is_ok())
            {
            }
        });
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Self {
            master: Some((pair.master, writer)),
            child,
            chunks,
            parser,
            modes_at_start,
            output: Vec::new(),
        }
    }

    /// Its row and column, unless it is hidden.
    pub fn cursor(&self) -> Option<(u16, u16)> {
        let screen = self.parser.screen();
        (!screen.hide_cursor()).then(|| screen.cursor_position())
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.master
            .as_mut()
            .unwrap()
            .1
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    /// Presses an Enter that counts however soon it follows another. The game ignores a doubled
    /// Enter unless some other key came between, so this first sends Ctrl-G, which does nothing.
    pub fn enter(&mut self) -> &mut Self {
        self.send("\x07\r")
    }

    /// As a terminal does: marked only if the program has asked for that.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        if self.screen().bracketed_paste() {
            self.send(&format!("\x1b[200~{text}\x1b[201~"))
        } else {
            self.send(text)
        }
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.master
            .as_ref()
            .unwrap()
            .0
            .resize(size(columns, rows))
            .unwrap();
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    /// Reads until nothing has come for `quiet`, and returns how many bytes came.
    pub fn read(&mut self, quiet: Duration) -> usize {
        let before = self.output.len();
        while self.take_chunk(quiet).is_ok() {}
        self.output.len() - before
    }

    fn take_chunk(&mut self, patience: Duration) -> Result<(), RecvTimeoutError> {
        let chunk = self.chunks.recv_timeout(patience)?;
        self.parser.process(&chunk);
        self.output.extend(chunk);
        Ok(())
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut happened: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !happened(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "waited in vain for {what}:\n{}",
                self.text()
            );
            if self.take_chunk(Duration::from_millis(5)) == Err(RecvTimeoutError::Disconnected) {
                std::thread::sleep(Duration::from_millis(2));
            }
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.text().contains(text))
    }

    #[track_caller]
    pub fn sees_footer_in_row(&mut self, row: usize) -> &mut Self {
        self.until(&format!("a frame of {row} rows"), |pty| {
            let text = pty.text();
            text.lines()
                .nth(row - 1)
                .is_some_and(|line| line.contains("quit"))
        })
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> ExitStatus {
        self.until("the exit", |pty| pty.child.try_wait().unwrap().is_some())
            .child
            .wait()
            .unwrap()
    }

    /// The main screen, the cursor, no mouse reports or marked pastes, and the line modes as they were.
    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", self.master.as_ref().unwrap().0.get_termios()) == self.modes_at_start
    }

    #[track_caller]
    pub fn until_restored(&mut self) -> &mut Self {
        self.until("the terminal to be restored", |pty| pty.is_restored())
    }

    /// Closes the terminal.
    /// The reading thread lets go of it on the output that the resize provokes.
    pub fn hang_up(&mut self) {
        self.chunks = mpsc::channel().1;
        self.resize(81, 24).master = None;
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}
