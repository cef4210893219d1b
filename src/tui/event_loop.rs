//! Waits for keys and signals, and draws when something has changed.
//!
//! Keys are read on a thread of their own. The loop then sleeps on one channel, uses no CPU while
//! idle, and still hears of a hangup when the reader is stuck.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyEventKind};
use ratatui::backend::CrosstermBackend;

use super::app::App;
use super::keys::Key;
use super::signals::{self, Signal};
use super::terminal::{Guard, give_back};
use super::{Look, Route};
use crate::session::Session;

const FRAME: Duration = Duration::from_millis(25);
/// Holds a whole frame, so that the terminal never shows half of one.
const FRAME_BYTES: usize = 1 << 17;

type Terminal = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

enum Message {
    Input(io::Result<Event>),
    Signal(Signal),
}

/// Returns any trouble with the last save, which there is no screen left to show.
pub(crate) fn run(route: Route, session: Session, look: Look) -> io::Result<Vec<String>> {
    let mut app = App::new(route, session, look);
    let (sender, messages) = mpsc::channel();
    let signal_sender = sender.clone();
    signals::watch(move |signal| drop(signal_sender.send(Message::Signal(signal))))?;
    let guard = Guard::take()?;
    // Its `Drop` would print to a terminal that may be gone, and panic. The guard shows the cursor.
    let mut terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(
        BufWriter::with_capacity(FRAME_BYTES, io::stdout()),
    ))?);
    read_input(sender)?;

    let mut changed = true;
    while !app.finished {
        if changed {
            terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        }
        changed = app.is_animating();
        let first = wait(&messages, &mut app)?;
        // A burst of keys is handled whole, and drawn once.
        for message in first.into_iter().chain(messages.try_iter()) {
            changed |= handle(message, &mut app, &guard, &mut terminal)?;
            if app.finished {
                break;
            }
        }
    }
    Ok(app.session.close_screen())
}

fn read_input(sender: Sender<Message>) -> io::Result<()> {
    // The first poll starts listening for resizes, and must come before the first frame measures
    // the terminal.
    event::poll(Duration::ZERO)?;
    let read = move || {
        loop {
            let input = event::read();
            let failed = input.is_err();
            if sender.send(Message::Input(input)).is_err() || failed {
                return;
            }
        }
    };
    std::thread::Builder::new().spawn(read).map(drop)
}

/// The next message, or `None` when it is time for a scene's next frame.
fn wait(messages: &Receiver<Message>, app: &mut App) -> io::Result<Option<Message>> {
    if !app.is_animating() {
        return messages.recv().map(Some).map_err(io::Error::other);
    }
    let start = Instant::now();
    let message = messages.recv_timeout(FRAME).ok();
    app.advance(start.elapsed());
    Ok(message)
}

/// Returns whether the picture may have changed.
fn handle(
    message: Message,
    app: &mut App,
    guard: &Guard,
    terminal: &mut Terminal,
) -> io::Result<bool> {
    match message {
        Message::Input(input) => match input? {
            Event::Key(key)
                if signals::CAN_SUSPEND
                    && key.kind == KeyEventKind::Press
                    && Key::from(key) == Key::Ctrl('z') =>
            {
                suspend(true, app, guard, terminal)?;
            }
            event => return Ok(app.handle(&event)),
        },
        Message::Signal(Signal::Suspend) => suspend(false, app, guard, terminal)?,
        Message::Signal(Signal::Resumed) => repaint(guard, terminal)?,
        Message::Signal(Signal::End(signal)) => {
            app.session.flush();
            give_back();
            signals::end(signal)?;
            app.finished = true;
        }
    }
    Ok(true)
}

fn suspend(
    whole_job: bool,
    app: &mut App,
    guard: &Guard,
    terminal: &mut Terminal,
) -> io::Result<()> {
    // Stopped in the middle of a save, it would keep the lock from every other copy.
    app.session.flush();
    give_back();
    signals::stop(whole_job)?;
    repaint(guard, terminal)
}

/// The shell has had the terminal, so neither its modes nor its contents can be trusted.
fn repaint(guard: &Guard, terminal: &mut Terminal) -> io::Result<()> {
    guard.retake()?;
    // `clear` would wait for a cursor report, which the reading thread takes.
    let size = terminal.size()?;
    terminal.resize(size.into())
}
