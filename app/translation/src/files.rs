//! Where the Fluent files come from. No library holds them, so that a changed sentence rebuilds
//! only the program that shows it.

use std::sync::OnceLock;

use model::language::Language;

/// In the order of [`Language::ALL`].
static INSTALLED: [OnceLock<String>; 4] = [const { OnceLock::new() }; 4];

/// Gives a language its files, joined. It must come before the first message is asked for.
pub fn install(language: Language, messages: String) {
    INSTALLED[language as usize].get_or_init(|| messages);
}

/// The server and the browser [`install`] their messages; tests read them from the source tree.
pub(crate) fn messages(language: Language) -> String {
    let installed = INSTALLED[language as usize].get().cloned();
    #[cfg(not(target_arch = "wasm32"))]
    let installed =
        installed.or_else(|| Some(Vec::from_iter(source_files(language).into_values()).join("\n")));
    installed.unwrap_or_default()
}

/// The texts in `locales/LANGUAGE`, by file name.
///
/// # Panics
/// Away from the source tree that this was built in.
#[cfg(not(target_arch = "wasm32"))]
pub fn source_files(language: Language) -> std::collections::BTreeMap<String, String> {
    use std::{fs, io};
    let folder = format!("{}/../../locales/{language}", env!("CARGO_MANIFEST_DIR"));
    let read = |file: io::Result<fs::DirEntry>| {
        let file = file?;
        Ok((file.file_name().to_string_lossy().into_owned(), fs::read_to_string(file.path())?))
    };
    let files: io::Result<_> = fs::read_dir(&folder).and_then(|files| files.map(read).collect());
    files.unwrap_or_else(|error| panic!("cannot read {folder}: {error}"))
}
