//! A file in the making. It has no name until it is complete, so a run that is killed leaves nothing behind.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag::register_conditional_default;

pub(super) struct Draft {
    nameless: File,
    target: PathBuf,
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// An error without the name of a temporary file, which would mean nothing to the user.
fn unnamed(error: io::Error) -> io::Error {
    error.kind().into()
}

impl Draft {
    /// Begins a draft, unless its target is a file that is not to be written.
    pub(super) fn of(target: PathBuf) -> io::Result<Self> {
        // A rename asks only the folder's leave, and root is never refused.
        if let Ok(existing) = fs::metadata(&target) {
            if existing.permissions().readonly() {
                return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
            }
            File::options().append(true).open(&target)?;
        }
        Ok(Self { nameless: tempfile::tempfile_in(folder_of(&target)).map_err(unnamed)?, target })
    }

    pub(super) fn writer(&self) -> io::Result<File> {
        self.nameless.try_clone()
    }

    /// Puts the draft in its target's place. That takes a copy with a name, so it is seen through despite an interrupt.
    pub(super) fn publish(self) -> io::Result<()> {
        let may_stop = Arc::new(AtomicBool::new(false));
        for &signal in TERM_SIGNALS {
            register_conditional_default(signal, Arc::clone(&may_stop))?;
        }
        let replaced = self.replace_target();
        may_stop.store(true, Ordering::SeqCst);
        replaced
    }

    fn replace_target(mut self) -> io::Result<()> {
        let mut named = tempfile::Builder::new()
            .prefix(".hyloe-")
            .make_in(folder_of(&self.target), |path| File::create_new(path))
            .map_err(unnamed)?;
        if let Ok(existing) = fs::metadata(&self.target) {
            #[cfg(unix)]
            keep_owner(named.as_file(), &existing);
            named.as_file().set_permissions(existing.permissions())?;
        }
        self.nameless.rewind()?;
        io::copy(&mut self.nameless, named.as_file_mut())?;
        named.persist(&self.target)?;
        Ok(())
    }
}

/// Gives a new file the group and the owner of the old, as far as this user may.
#[cfg(unix)]
fn keep_owner(new: &File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    _ = fchown(new, None, Some(old.gid()));
    _ = fchown(new, Some(old.uid()), None);
}
