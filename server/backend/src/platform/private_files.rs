//! The site's files hold accounts and keys, so only their owner may read them, whatever the
//! folder or the umask allow.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub fn create_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Makes an empty file if there is none. SQLite gives the files beside it the same mode.
pub(super) fn prepare_sqlite(file: &Path) -> io::Result<()> {
    // An existing file is never opened here: closing it would drop this process's locks on it.
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(file) {
        Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {
            restrict(file);
            sqlite_companions(file).iter().for_each(|file| restrict(file));
            Ok(())
        }
        created => created.map(drop),
    }
}

/// The write-ahead log and its index.
pub(crate) fn sqlite_companions(file: &Path) -> [PathBuf; 2] {
    ["-wal", "-shm"].map(|suffix| with_suffix(file, suffix))
}

pub(super) fn with_suffix(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Takes every right from others. A file that is missing, another user's or mounted read-only stays.
pub(super) fn restrict(file: &Path) {
    #[cfg(unix)]
    if let Ok(metadata) = file.metadata() {
        use std::os::unix::fs::PermissionsExt;
        let mode = metadata.permissions().mode();
        if mode & 0o077 != 0 {
            let _ = fs::set_permissions(file, fs::Permissions::from_mode(mode & 0o700));
        }
    }
}
