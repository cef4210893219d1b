//! Writes realms as a course's driver reads them: the taxes on line 1, and par on line 2.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};

use crate::check::Case;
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

/// Fails if any of `paths` exists. It is called before any work is done, so that none is lost.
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

/// Writes each case as `NAME.txt` in `folder`, or nothing if any of those files exists.
pub(super) fn write_all(folder: &Path, cases: &[Case]) -> anyhow::Result<()> {
    let path = |case: &Case| folder.join(format!("{}.txt", case.name));
    refuse_to_overwrite(cases.iter().map(path))?;
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    let mut cases = cases.iter();
    cases.try_for_each(|case| write(&path(case), &case.realm))
}

pub(super) fn write(path: &Path, realm: &Realm) -> anyhow::Result<()> {
    let lines = lines(realm, true);
    File::create_new(path)
        .and_then(|mut file| file.write_all(lines.as_bytes()))
        .with_context(|| format!("cannot write {}", path.display()))
}
