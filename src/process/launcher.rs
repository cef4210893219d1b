//! The launcher's side: it keeps the input file, and runs the program once for each request.

use std::fs::{self, File};
use std::io::{self, BufRead, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc::{self, Sender};
use std::thread;

use anyhow::Context;

use super::child::{Event, Supervisor};
use super::family::Family;
use super::folder::Folder;
use super::protocol::{LAUNCHER_FLAG, Reply, Request, Setup};
use super::sandbox::Sandbox;
use super::{group, resources};
use crate::assignment::STACK_MEGABYTES;
use crate::interrupt;

/// The stack for the larger-stack experiment. An endless recursion takes all of it.
const LARGE_STACK_MEGABYTES: u64 = 256;

/// Serves as the launcher and returns its exit code, if this process was started as one.
pub(crate) fn serve_as_launcher() -> Option<ExitCode> {
    std::env::args_os()
        .nth(1)
        .filter(|flag| flag == LAUNCHER_FLAG)?;
    Some(match serve() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = reply(Err(format!("{error:#}")));
            ExitCode::FAILURE
        }
    })
}

fn serve() -> anyhow::Result<()> {
    // The caller gets the same signals, and then closes its pipe.
    interrupt::ignore()?;
    group::leave_the_terminal();
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let setup: Setup = serde_json::from_str(&line)?;
    let folder = Folder::new()?;
    let input = folder.path().join("cities.txt");
    let (sender, events) = mpsc::channel();
    thread::Builder::new().spawn({
        let input = input.clone();
        let sender = sender.clone();
        move || sender.send(Event::Closed(listen(&input, &sender)))
    })?;
    let mut supervisor = Supervisor {
        setup: &setup,
        input: &input,
        family: Family::new(),
        sender,
        events: &events,
    };
    loop {
        let request = match events.recv()? {
            Event::Asked(request) => request,
            Event::Closed(why) => return why.context("cannot write the input file"),
            Event::Ended => continue,
        };
        let sandbox = setup.sandbox.as_ref().map(Sandbox::enter).transpose()?;
        let megabytes = if request.options.has_large_stack {
            LARGE_STACK_MEGABYTES
        } else {
            STACK_MEGABYTES
        };
        let run = resources::with_stack(megabytes << 20, || {
            supervisor.run(request, sandbox.as_ref())
        })?;
        // The reply tells the caller that the run's files no longer take up the disk.
        drop(sandbox);
        let Some(run) = run else { return Ok(()) };
        reply(Ok(run))?;
    }
}

/// Writes each request's input to `input` and passes the request on, until the caller has gone.
fn listen(input: &Path, events: &Sender<Event>) -> io::Result<()> {
    let mut requests = io::stdin().lock();
    let mut line = String::new();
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
