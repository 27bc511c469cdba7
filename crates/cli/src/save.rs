//! Writes a file so that a failure, such as a full disk, leaves what was there.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        Ok(metadata) => Some(metadata),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        // Windows cannot describe a device such as NUL. Any other fault will show again.
        Err(_) => return fs::write(path, bytes),
    };
    let target = follow_links(path)?;
    if is_descriptor(&target) || old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe has nothing to keep, and must not be replaced.
        return fs::write(path, bytes);
    }
    let Some(old) = old else {
        return write_and_rename(&target, bytes, None);
    };
    // A rename alone would replace even a read-only file.
    File::options().write(true).open(&target)?;
    if has_other_names(&old) {
        return overwrite(&target, bytes);
    }
    match write_and_rename(&target, bytes, Some(&old)) {
        // The folder or the file is someone else's, or the file alone is mounted into a container.
        Err(error) if forbids_renaming(&error) => overwrite(&target, bytes),
        outcome => outcome,
    }
}

/// Unlike `canonicalize`, it finds a file that does not exist yet, and stops at a descriptor.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() || is_descriptor(&path) {
            break;
        }
        path = folder_of(&path).join(path.read_link()?);
    }
    Ok(path)
}

/// `/dev/stdout` leads to one. Even if it is open on a plain file, whoever holds it would not see a new file.
fn is_descriptor(path: &Path) -> bool {
    let folder = folder_of(path).canonicalize();
    folder.is_ok_and(|folder| folder.starts_with("/proc") || folder.starts_with("/dev/fd"))
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

fn write_and_rename(target: &Path, bytes: &[u8], old: Option<&Metadata>) -> io::Result<()> {
    // It is removed when dropped. The library's own way to create it would ignore the umask and make it private.
    let mut draft = tempfile::Builder::new()
        .prefix(".anystep-")
        .make_in(folder_of(target), |path| File::create_new(path))?;
    let file = draft.as_file_mut();
    if let Some(old) = old {
        copy_access(old, file)?;
    }
    file.write_all(bytes)?;
    // Some file systems report a full disk only now.
    file.sync_all()?;
    draft.persist(target)?;
    Ok(())
}

fn copy_access(old: &Metadata, file: &File) -> io::Result<()> {
    let new = file.metadata()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        if (new.uid(), new.gid()) != (old.uid(), old.gid()) {
            fchown(file, Some(old.uid()), Some(old.gid()))?;
        }
    }
    // A file system without permissions may refuse even to set the same ones.
    if new.permissions() != old.permissions() {
        file.set_permissions(old.permissions())?;
    }
    Ok(())
}

fn forbids_renaming(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::ResourceBusy
    )
}

#[cfg(unix)]
fn has_other_names(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_other_names(_: &Metadata) -> bool {
    false
}

/// For a file that cannot be replaced. It grows first, so that a lack of room shows before any old byte changes.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    let old_length = file.seek(SeekFrom::End(0))?;
    let overlap = old_length.min(bytes.len() as u64) as usize;
    let (head, tail) = bytes.split_at(overlap);
    if let Err(error) = file.write_all(tail).and_then(|()| file.sync_all()) {
        file.set_len(old_length)?;
        return Err(error);
    }
    file.rewind()?;
    file.write_all(head)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}
