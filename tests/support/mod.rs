//! Runs the binary in a folder of its own, far from the checkout and from real progress.

#![allow(dead_code, reason = "each test crate uses its own part")]

#[cfg(unix)]
pub mod pty;
mod skipping;

use std::path::{Path, PathBuf};

#[allow(unused_imports, reason = "each test crate uses its own part")]
pub use skipping::can_run;

pub const BINARY: &str = env!("CARGO_BIN_EXE_lastwall");

pub struct Sandbox(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(command: std::process::Command, input: impl Into<Vec<u8>>) -> Self {
        let output = assert_cmd::Command::from_std(command)
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// Puts `lastwall` on the path, for shell lines.
    pub fn environment(&self) -> [(&'static str, std::ffi::OsString); 5] {
        let inherited = std::env::var_os("PATH").unwrap();
        let folders = [PathBuf::from(BINARY).parent().unwrap().to_owned()]
            .into_iter()
            .chain(std::env::split_paths(&inherited));
        [
            ("PATH", std::env::join_paths(folders).unwrap()),
            ("LASTWALL_DATA_DIR", self.path().join("data").into()),
            ("LC_ALL", "C.UTF-8".into()),
            ("TERM", "xterm-256color".into()),
            ("NO_COLOR", "".into()),
        ]
    }

    pub fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new(BINARY);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.path())
            .envs(self.environment());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
        Run::of(self.command(arguments), input)
    }

    /// Builds `tests/programs/student.rs`, a wrong solution.
    pub fn add_student(&self, name: &str) {
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/student.rs");
        let mut rustc = std::process::Command::new("rustc");
        rustc.args(["--edition", "2024", "-O", source, "-o"]);
        assert!(
            rustc
                .arg(self.path().join(name))
                .status()
                .unwrap()
                .success()
        );
    }

    /// A shell line on a terminal of 80×24.
    #[cfg(unix)]
    pub fn on_terminal(&self, line: &str) -> pty::Pty {
        let mut command = portable_pty::CommandBuilder::new("sh");
        command.args(["-c", line]);
        command.cwd(self.path());
        for (name, value) in self.environment() {
            command.env(name, value);
        }
        pty::Pty::spawn(command)
    }
}
