//! Waits for keys and signals, and draws when something has changed.
//!
//! Both arrive on one channel, so an idle loop sleeps, and wakes each minute to check the date.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::Event;
use crossterm::execute;

use super::app::App;
use super::display::{self, Display};
use super::keys::Key;
use super::signals::{self, Signal};
use super::terminal::{Guard, restore};
use super::{Look, Route, input};
use crate::level::Kind;
use crate::session::Session;

const FRAME: Duration = Duration::from_millis(25);

enum Message {
    Input(Event),
    Signal(Signal),
}

/// Runs the game until the player quits. Returns the notices that no screen is left to show.
pub(crate) fn run(route: Route, session: Session, look: Look) -> io::Result<Vec<String>> {
    let mut app = App::new(route, session, look);
    let (sender, messages) = mpsc::channel();
    let signal_sender = sender.clone();
    signals::watch(move |signal| drop(signal_sender.send(Message::Signal(signal))))?;
    let guard = Guard::take()?;
    let mut display = Display::new()?;
    // SIGHUP does not reach every process of a closed terminal.
    input::watch(move |event| {
        drop(sender.send(event.map_or(Message::Signal(signals::HANGUP), Message::Input)));
    })?;

    let open_dates = |app: &App| Kind::ALL.map(|kind| app.session.open_dates(kind));
    let mut changed = true;
    let mut dates = open_dates(&app);
    while !app.finished {
        if changed {
            display.draw(|buffer| app.draw(buffer))?;
        }
        changed = app.is_animating();
        let first = wait(&messages, &mut app)?;
        changed |= std::mem::replace(&mut dates, open_dates(&app)) != dates;
        // A burst of keys is handled whole, and drawn once.
        for message in first.into_iter().chain(messages.try_iter()) {
            changed |= handle(message, &mut app, &guard, &mut display)?;
            if app.finished {
                break;
            }
        }
        if let Some(text) = app.clipboard.take() {
            execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?;
        }
        // Once the player has quit, the notices are left for `close_screen` to return.
        changed |= !app.finished && app.collect_notices();
    }
    app.leave();
    Ok(app.session.close_screen())
}

/// Waits for a message. Returns `None` when it is time to animate, or check a save or the date.
fn wait(messages: &Receiver<Message>, app: &mut App) -> io::Result<Option<Message>> {
    if !app.is_animating() && !app.session.is_saving() {
        // One long sleep would miss midnight after a closed lid or a change of clocks.
        return match messages.recv_timeout(app.session.rest_of_minute()) {
            Err(RecvTimeoutError::Timeout) => Ok(None),
            message => message.map(Some).map_err(io::Error::other),
        };
    }
    let start = Instant::now();
    let message = messages.recv_timeout(FRAME).ok();
    app.advance(start.elapsed());
    Ok(message)
}

/// Handles an event or a signal, and returns whether the screen needs drawing again.
fn handle(
    message: Message,
    app: &mut App,
    guard: &Guard,
    display: &mut Display,
) -> io::Result<bool> {
    match message {
        Message::Input(Event::Resize(..)) | Message::Signal(Signal::Resized) => {
            let area = display::area();
            app.handle(&Event::Resize(area.width, area.height));
        }
        Message::Input(event) => match event.as_key_press_event().and_then(Key::of) {
            Some(Key::Ctrl('z')) => suspend(true, app, guard)?,
            Some(Key::Ctrl('l')) => {}
            _ => return Ok(app.handle(&event)),
        },
        Message::Signal(Signal::Suspend) => suspend(false, app, guard)?,
        Message::Signal(Signal::Resumed) => guard.retake()?,
        Message::Signal(Signal::End(signal)) => {
            app.leave();
            app.session.flush();
            restore();
            signals::end(signal)?;
            app.finished = true;
        }
    }
    display.invalidate();
    Ok(true)
}

fn suspend(whole_job: bool, app: &mut App, guard: &Guard) -> io::Result<()> {
    if !signals::can_be_resumed() {
        return Ok(());
    }
    app.leave();
    // A game that stopped in the middle of a save would keep the lock from every other copy.
    app.session.flush();
    restore();
    signals::stop(whole_job)?;
    guard.retake()
}
