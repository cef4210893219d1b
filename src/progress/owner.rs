//! Keeps the progress files in their user's ownership, even when the game is run as root.

use std::fs::File;
use std::io;
use std::path::Path;

/// Gives a new file or folder to the owner of `place`, or of the nearest folder around it that
/// exists. Only root may do that, and only root needs to, so a failure is ignored.
#[cfg(unix)]
pub(super) fn copy_owner(new: &File, place: &Path) {
    use std::os::unix::fs::{MetadataExt, fchown};

    if let Some((_, model)) = nearest(place) {
        let _ = fchown(new, Some(model.uid()), Some(model.gid()));
    }
}

/// Rewrites a permission error to say that the file belongs to another user, if it does.
#[cfg(unix)]
pub(super) fn explained(error: io::Error, path: &Path) -> io::Error {
    use std::os::unix::fs::MetadataExt;

    let is_denied = error.kind() == io::ErrorKind::PermissionDenied;
    match nearest(path).map(|(path, found)| (path, found.uid())) {
        Some((path, owner)) if is_denied && owner != rustix::process::geteuid().as_raw() => {
            let name = path.file_name().unwrap_or_default().display();
            let owner = if owner == 0 { "root" } else { "another user" };
            io::Error::other(format!(
                "{name} belongs to {owner}. Nothing in it is lost: take it back with `sudo chown \
                 -R $USER` on its folder"
            ))
        }
        _ => error,
    }
}

#[cfg(unix)]
fn nearest(path: &Path) -> Option<(&Path, std::fs::Metadata)> {
    path.ancestors()
        .find_map(|path| Some((path, path.metadata().ok()?)))
}

#[cfg(not(unix))]
pub(super) fn copy_owner(_: &File, _: &Path) {}

#[cfg(not(unix))]
pub(super) fn explained(error: io::Error, _: &Path) -> io::Error {
    error
}
