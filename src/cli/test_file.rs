//! Realms as a course's driver reads them: the taxes on line 1, and par on line 2.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};

use crate::realm::Realm;
use crate::solver::Search;
use crate::text::joined;

pub(super) fn lines(realm: &Realm, with_par: bool) -> String {
    let mut lines = joined(realm.taxes(), " ") + "\n";
    if with_par {
        lines += &format!("{}\n", Search::new(realm).par());
    }
    lines
}

/// Asked before any work is done, so that none is lost.
pub(super) fn refuse_to_overwrite(
    paths: impl IntoIterator<Item: AsRef<Path>>,
) -> anyhow::Result<()> {
    for path in paths {
        let path = path.as_ref();
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists, so nothing was written",
            path.display()
        );
    }
    Ok(())
}

pub(super) fn write(path: &Path, realm: &Realm) -> anyhow::Result<()> {
    let lines = lines(realm, true);
    File::create_new(path)
        .and_then(|mut file| file.write_all(lines.as_bytes()))
        .with_context(|| format!("cannot write {}", path.display()))
}
