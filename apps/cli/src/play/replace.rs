//! Replacing a file in one step.

use std::fs::{self, File};
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::Path;

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Keeps other copies of this program from saving beside `path` until it is dropped, on Unix.
pub(super) fn lock_folder(path: &Path) -> Option<File> {
    let folder = File::open(folder_of(path)).ok()?;
    #[cfg(unix)]
    rustix::fs::flock(&folder, rustix::fs::FlockOperation::LockExclusive).ok()?;
    Some(folder)
}

/// Gives a file new contents, whole or not at all. It keeps its permissions.
pub(super) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    // The draft always has this name, so the next save clears away one that a kill has left.
    let name = format!(".{}.saving", path.file_name().unwrap_or_default().to_string_lossy());
    let _ = fs::remove_file(path.with_file_name(&name));
    let mut draft = tempfile::Builder::new();
    draft.prefix(&name).rand_bytes(0);
    #[cfg(unix)]
    draft.permissions(PermissionsExt::from_mode(if old.is_some() { 0o600 } else { 0o666 }));
    let mut draft = draft.tempfile_in(folder_of(path))?;
    if let Some(old) = old {
        // Only some users may give a file away, and the contents matter more.
        #[cfg(unix)]
        let _ = fchown(&draft, Some(old.uid()), Some(old.gid()));
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(contents)?;
    draft.as_file().sync_all()?;
    Ok(draft.persist(path).map(drop)?)
}
