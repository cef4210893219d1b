//! The launcher's side: it keeps the input file, and runs the program once for each request.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc::{self, Sender};
use std::thread;

use anyhow::Context;

use super::child::{self, Event};
use super::{LAUNCHER_FLAG, Reply, Request, command, group, stack};
use crate::check::run::Run;
use crate::interrupt;

/// `None` unless this process was started as the launcher.
pub(crate) fn serve_as_launcher() -> Option<ExitCode> {
    let mut arguments = std::env::args_os().skip(1);
    arguments.next().filter(|first| first == LAUNCHER_FLAG)?;
    let wanted = arguments.next()?.into_string().ok()?;
    let command: Vec<OsString> = arguments.collect();
    Some(match serve(&command, &wanted) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = reply(Err(format!("{error:#}")));
            ExitCode::FAILURE
        }
    })
}

fn serve(words: &[OsString], wanted: &str) -> anyhow::Result<()> {
    // `check` hears these too, and then closes its pipe.
    interrupt::ignore()?;
    group::leave_the_terminal();
    let folder = tempfile::Builder::new().prefix("lastwall-").tempdir();
    let folder = folder.context("cannot make a temporary folder")?;
    let input: PathBuf = folder.path().join("cities.txt");
    let (sender, events) = mpsc::channel();
    let listener = (input.clone(), sender.clone());
    thread::Builder::new().spawn(move || {
        let (input, sender) = listener;
        sender.send(Event::Closed(listen(&input, &sender)))
    })?;
    loop {
        match events.recv()? {
            Event::Asked(request) => {
                let command = command::build(words, &input, request.is_rerouted)?;
                let run = || child::run(command, wanted, request, (&sender, &events));
                let run: Option<Run> = match request.has_large_stack {
                    true => stack::with_large(run)?,
                    false => run()?,
                };
                let Some(run) = run else { return Ok(()) };
                reply(Ok(run))?;
            }
            Event::Closed(why) => return why.context("cannot write the input file"),
            Event::Ended => {}
        }
    }
}

/// Until `check` closes its pipe, or dies.
fn listen(input: &Path, events: &Sender<Event>) -> io::Result<()> {
    let (mut requests, mut line) = (io::stdin().lock(), String::new());
    while requests.read_line(&mut line)? > 0 {
        let request: Request = serde_json::from_str(&std::mem::take(&mut line))?;
        // The last run may have left it read-only, or a link to another file.
        let _ = fs::remove_file(input);
        let mut taxes = requests.by_ref().take(request.input_bytes);
        io::copy(&mut taxes, &mut File::create_new(input)?)?;
        let _ = events.send(Event::Asked(request));
    }
    Ok(())
}

fn reply(reply: Reply) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)
}
