//! What a student's program may read, and the environment that it gets.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

/// The system's paths that every program may read. No process's folder in `/proc` is among them: it
/// would show the teacher's command, and where a classmate's program is at work.
const SYSTEM: [&str; 21] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc",
    "/opt",
    "/snap",
    "/nix/store",
    "/sys",
    "/proc/cpuinfo",
    "/proc/filesystems",
    "/proc/loadavg",
    "/proc/meminfo",
    "/proc/stat",
    "/proc/sys",
    "/proc/uptime",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
];

/// The readable parts of a toolchain's installation, beside its commands. The rest stays closed,
/// since a folder such as `~/.local` or `~/.cargo` holds keys too.
const PARTS: [&str; 16] = [
    "jre",
    "lib",
    "lib64",
    "libexec",
    "include",
    "conf",
    "release",
    "pyvenv.cfg",
    "version",
    "versions",
    "plugins",
    "pyenv.d",
    "toolchains",
    "settings.toml",
    "x86_64-conda-linux-gnu",
    "aarch64-conda-linux-gnu",
];

/// Installations that a toolchain looks for in the home folder, with the variable that names each.
const IN_THE_HOME: [(&str, &str); 2] = [("PYTHONUSERBASE", ".local"), ("RUSTUP_HOME", ".rustup")];
/// The variables that a program inherits. They only choose a toolchain, or let Windows start one.
const INHERITED: [&str; 6] = [
    "JAVA_HOME",
    "PATH",
    "PYENV_VERSION",
    "RUSTUP_TOOLCHAIN",
    "PATHEXT",
    "SystemRoot",
];
const FIXED: [(&str, &str); 2] = [("LANG", "C.UTF-8"), ("LC_ALL", "C.UTF-8")];

pub(super) fn environment() -> Vec<(OsString, OsString)> {
    let inherited = INHERITED.map(|name| Some((name.into(), env::var_os(name)?)));
    let fixed = FIXED.map(|(name, value)| (name.into(), value.into()));
    let homes = installations_in_the_home().map(|(name, folder)| (name.into(), folder.into()));
    let inherited = inherited.into_iter().flatten();
    inherited.chain(fixed).chain(homes).collect()
}

fn installations_in_the_home() -> impl Iterator<Item = (&'static str, PathBuf)> {
    IN_THE_HOME.into_iter().filter_map(|(name, usual)| {
        let named = env::var_os(name).map(PathBuf::from);
        let folder = named.or_else(|| Some(env::home_dir()?.join(usual)))?;
        folder.is_dir().then_some((name, folder))
    })
}

/// The places that no program may read, as paths with no links in them.
pub(crate) struct Private {
    /// The download, the feedback and the cases.
    secrets: Vec<PathBuf>,
    /// The teacher's home, working folder and temporary folder. A toolchain may lie inside one.
    homes: Vec<PathBuf>,
}

impl Private {
    pub(crate) fn new(secrets: Vec<PathBuf>) -> Self {
        let homes = [
            env::home_dir(),
            env::current_dir().ok(),
            Some(env::temp_dir()),
        ];
        let homes = homes.into_iter().flatten();
        Self {
            secrets,
            homes: homes
                .filter_map(|home| dunce::canonicalize(home).ok())
                .collect(),
        }
    }

    /// Returns the private place that access to `path` would expose, if there is one.
    fn opened_by(&self, path: &Path) -> Option<&Path> {
        let mut all = self.secrets.iter().chain(&self.homes);
        let inside = all.find(|place| place.starts_with(path));
        let around = self.secrets.iter().find(|secret| path.starts_with(secret));
        inside.or(around).map(PathBuf::as_path)
    }

    /// Returns `path` if it exposes nothing private, or else those of its entries that do not.
    fn public_parts(&self, path: &Path) -> Vec<PathBuf> {
        let Ok(path) = dunce::canonicalize(path) else {
            return Vec::new();
        };
        if self.opened_by(&path).is_none() {
            return vec![path];
        } else if self.homes.contains(&path) {
            return Vec::new();
        }
        let entries = path.read_dir().into_iter().flatten().flatten();
        let parts = entries.map(|entry| entry.path());
        parts
            .filter(|part| !part.is_symlink() && self.opened_by(part).is_none())
            .collect()
    }
}

/// The paths that students' programs may read.
pub(crate) struct Access {
    private: Private,
    readable: Vec<PathBuf>,
}

impl Access {
    /// Opens the system's folders, the `allowed` paths, and the installation of each program that
    /// `command_words` names.
    pub(crate) fn new(
        private: Private,
        command_words: &[OsString],
        allowed: &[PathBuf],
    ) -> anyhow::Result<Self> {
        let mut wanted = Vec::from(SYSTEM.map(PathBuf::from));
        let programs = command_words.iter().filter_map(program_named);
        for program in programs {
            let behind_links = dunce::canonicalize(&program)?;
            for path in [program, behind_links] {
                wanted.extend(installation_of(&path, &private));
            }
        }
        let java_home = env::var_os("JAVA_HOME").map(PathBuf::from);
        wanted.extend(java_home.iter().map(|home| home.join("bin")));
        let homes = installations_in_the_home().map(|(_, folder)| folder);
        for folder in homes.chain(java_home) {
            wanted.extend(PARTS.map(|part| folder.join(part)));
        }
        let mut readable =
            Vec::from_iter(wanted.iter().flat_map(|path| private.public_parts(path)));
        for path in allowed {
            let name = path.display();
            let path = dunce::canonicalize(path).with_context(|| format!("--allow {name}"))?;
            let opened = private.opened_by(&path);
            ensure!(
                opened.is_none(),
                "--allow {name} would let programs read {}; name only the toolchain's own folder",
                opened.unwrap_or(&path).display()
            );
            readable.push(path);
        }
        readable.sort();
        readable.dedup();
        Ok(Self { private, readable })
    }

    pub(super) fn readable(&self) -> Vec<OsString> {
        self.readable.iter().map(Into::into).collect()
    }

    /// Returns the path to give to `--allow`, if this line of an error names a closed file.
    pub(super) fn to_allow(&self, line: &str) -> Option<PathBuf> {
        let phrases = line.split([':', '\'', '"', '‘', '’', '(', ')']);
        let names =
            phrases.flat_map(|phrase| [phrase.trim()].into_iter().chain(phrase.split_whitespace()));
        let mut files = names.filter_map(|name| {
            let path = program_named(name).unwrap_or_else(|| name.into());
            path.is_absolute().then(|| dunce::canonicalize(path).ok())?
        });
        let closed = files.find(|file| !self.readable.iter().any(|open| file.starts_with(open)))?;
        let folder = closed.parent().filter(|_| closed.is_file());
        let choices = [prefix_of(&closed), folder, Some(&closed)];
        let mut choices = choices.into_iter().flatten();
        let widest = choices.find(|path| self.private.opened_by(path).is_none());
        widest.map(Path::to_owned)
    }
}

/// Finds the installed program that `word` names. A relative path names a student's file instead.
fn program_named(word: impl AsRef<OsStr>) -> Option<PathBuf> {
    let word = Path::new(&word);
    let is_ours = word.is_absolute() || word.components().count() == 1;
    is_ours.then(|| which::which_global(word).ok())?
}

/// Returns the folder that a program was installed into, if it lies in a `bin` or `shims` folder.
fn prefix_of(program: &Path) -> Option<&Path> {
    let folder = program.parent()?;
    let holds_commands = folder.ends_with("bin") || folder.ends_with("shims");
    folder.parent().filter(|_| holds_commands)
}

fn installation_of(program: &Path, private: &Private) -> Vec<PathBuf> {
    match prefix_of(program).filter(|prefix| !private.homes.iter().any(|home| home == prefix)) {
        Some(prefix) => {
            let parts = PARTS.into_iter().chain(["bin", "shims"]);
            parts.map(|part| prefix.join(part)).collect()
        }
        None => vec![program.to_owned()],
    }
}
