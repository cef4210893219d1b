//! `lastwall check Program3.java`: finds the file's helpers, and builds it as the exam would.

use std::fs;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::cli::Console;
use crate::text::printable;
use crate::toolchain::{BuildError, Executable, Language, Sources, Toolchain, source_text};

/// The search for helpers goes so many folders deep, and looks at so many entries. The program may
/// lie in a home folder, most of which has nothing to do with it.
const DEEPEST_HELPER: usize = 4;
const MOST_ENTRIES: usize = 5_000;
const MOST_SOURCE_BYTES: u64 = 1_000_000;

/// Reads the program, and the other Java files in and below its folder.
pub(super) fn sources(file: &Path, language: &Language) -> anyhow::Result<Sources> {
    let name = file.display();
    ensure!(
        is_java(file),
        "{name} is no .java file. Any other program goes after `--`, as in `lastwall check -- ./a.out`"
    );
    let text = read(file).with_context(|| format!("cannot read {name}"))?;
    let file = std::path::absolute(file)?;
    let folder = parts(file.parent().unwrap_or(&file));
    let depth = language.package_depth(&folder, &text);
    let home = file.ancestors().nth(1 + depth).unwrap_or(&file);
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    // Files come before folders, so that the program's own neighbours are always reached.
    let walk = WalkDir::new(home).max_depth(depth + DEEPEST_HELPER);
    let walk = walk.sort_by_key(|entry| entry.file_type().is_dir());
    let entries = walk.into_iter().filter_entry(is_shown).flatten();
    let helpers = entries.take(MOST_ENTRIES).filter_map(|entry| {
        let path = Some(entry.path()).filter(|path| is_java(path))?;
        let text = read(path).ok()?;
        let is_a_copy = language.is_the_program(&text) == Some(true);
        (!is_a_copy).then_some((parts(path.strip_prefix(home).ok()?), text))
    });
    Ok(Sources {
        helpers: helpers.collect(),
        text,
    })
}

/// Builds the program. If it does not compile, javac's own message goes to standard error.
pub(super) fn build(
    toolchain: &Toolchain,
    sources: &Sources,
    console: &mut Console<'_>,
) -> anyhow::Result<Executable> {
    match toolchain.build(sources) {
        Err(BuildError::DoesNotCompile(run)) => {
            for line in run.errors.lines.iter().chain(&run.output.lines) {
                writeln!(console.err, "{}", printable(line))?;
            }
            bail!("it does not compile")
        }
        Err(error @ BuildError::NoClass(_)) => bail!("{error}; --class names another"),
        Err(error @ BuildError::NeedsDriver(_)) => bail!("{error}; name that file with --driver"),
        built => Ok(built?),
    }
}

fn is_java(file: &Path) -> bool {
    let extension = file.extension();
    extension.is_some_and(|extension| extension.eq_ignore_ascii_case("java"))
}

fn read(file: &Path) -> anyhow::Result<String> {
    let found = file.metadata()?;
    ensure!(
        found.is_file() && found.len() <= MOST_SOURCE_BYTES,
        "it is no file of up to 1 MB"
    );
    Ok(source_text(&fs::read(file)?))
}

fn parts(path: &Path) -> Vec<String> {
    let parts = path.iter().map(|part| part.to_string_lossy().into_owned());
    parts.collect()
}
