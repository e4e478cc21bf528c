//! Replacing a file in one step.

use std::fs::{self, File};
use std::io::{self, Write};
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
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let fill = |mut file: File| {
        if let Some(old) = &old {
            // Only some users may give a file away, and the contents matter more.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(&file, Some(old.uid()), Some(old.gid()));
            }
            file.set_permissions(old.permissions())?;
        }
        file.write_all(contents).and_then(|()| file.sync_all()).map(|()| file)
    };
    // The draft always has this name, so the next save clears away one that a kill has left.
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let draft = path.with_file_name(format!(".{name}.saving"));
    let _ = fs::remove_file(&draft);
    let drafted =
        named_last(&draft, fill).or_else(|_| File::create_new(&draft).and_then(fill).map(drop));
    drafted.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Fills a file while it has no name, so that a kill meanwhile leaves nothing behind.
#[cfg(target_os = "linux")]
fn named_last(name: &Path, fill: impl Fn(File) -> io::Result<File>) -> io::Result<()> {
    use rustix::fs::{AtFlags, CWD, OFlags, linkat, open};
    let file = fill(open(folder_of(name), OFlags::TMPFILE | OFlags::WRONLY, 0o666.into())?.into())?;
    let own = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&file));
    Ok(linkat(CWD, own, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn named_last(_: &Path, _: impl Fn(File) -> io::Result<File>) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
