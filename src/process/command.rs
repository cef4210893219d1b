//! The user's command, with the input file put in its place.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, anyhow};

const PATH_MARK: &str = "{}";

/// Whether the command names its input file with `{}`. If not, it reads standard input.
pub(crate) fn takes_a_path(command: &[OsString]) -> bool {
    let has_mark = |word: &OsString| word.to_string_lossy().contains(PATH_MARK);
    command.iter().skip(1).any(has_mark)
}

/// Builds the command. Its standard input is a file and no pipe, so not reading it blocks nobody.
pub(super) fn build(
    words: &[OsString],
    input: &Path,
    is_rerouted: bool,
) -> anyhow::Result<Command> {
    let (program, arguments) = words.split_first().context("there is no command")?;
    let gets_a_path = takes_a_path(words) != is_rerouted;
    let mut command = Command::new(program);
    // Only a bare `{}` is dropped, as the loss of a longer argument could garble the others.
    for argument in arguments
        .iter()
        .filter(|word| gets_a_path || *word != PATH_MARK)
    {
        command.arg(match argument.to_str() {
            Some(text) => {
                Vec::from_iter(text.split(PATH_MARK).map(OsString::from)).join(input.as_os_str())
            }
            None => argument.clone(),
        });
    }
    command.args((gets_a_path && is_rerouted).then_some(input));
    command.stdin(if gets_a_path {
        Stdio::null()
    } else {
        File::open(input)?.into()
    });
    Ok(command)
}

/// Whether `program` is a script whose `#!` line ends in CRLF.
pub(crate) fn has_crlf_first_line(program: &OsStr) -> bool {
    const LONGEST_LINE: u64 = 256;
    let mut line = Vec::new();
    let read = |file: File| BufReader::new(file.take(LONGEST_LINE)).read_until(b'\n', &mut line);
    Path::new(program).is_file()
        && File::open(program).and_then(read).is_ok()
        && line.starts_with(b"#!")
        && line.ends_with(b"\r\n")
}

pub(super) fn cannot_start(command: &Command, error: &io::Error) -> anyhow::Error {
    let program = command.get_program().to_string_lossy();
    let is_file = Path::new(command.get_program()).is_file();
    let advice = match error.kind() {
        ErrorKind::NotFound if is_file && !program.contains(std::path::is_separator) => {
            format!("; for the file in this folder, write ./{program}")
        }
        _ if cfg!(unix) && has_crlf_first_line(command.get_program()) => {
            "; its first line ends in CRLF, so the system looks for an interpreter whose name ends \
             in a carriage return; save it with LF line ends"
                .to_owned()
        }
        _ if is_file => "; if it is a script, name its interpreter first".to_owned(),
        ErrorKind::NotFound if program.contains(' ') => {
            "; no shell is involved, so do not put the whole command in quotes".to_owned()
        }
        _ => String::new(),
    };
    anyhow!("cannot start `{program}`: {error}{advice}")
}
