//! Sending the file that is chosen in a form.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use contract::{
    field_error::StaffFieldError,
    moderation::{FormField, StaffAction, UPLOAD_BYTES},
    problem::Problem,
};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Blob, FormData, HtmlFormElement, js_sys::Uint8Array};

use super::{
    api::perform,
    screen::{ActionButton, Typed},
};

/// A feed goes in pieces, so that neither a time limit nor a proxy's size limit stops it.
const PIECE_BYTES: f64 = 2_000_000.0;

/// Adds the chosen file to `fields`. Of a feed it sends all but the last piece at once, and tells
/// `progress` the percentage.
pub async fn attach(
    form: Option<HtmlFormElement>,
    button: &ActionButton,
    fields: &mut Typed,
    progress: RwSignal<Option<u8>>,
    language: model::language::Language,
) -> Result<(), Problem> {
    let entries = form.and_then(|form| FormData::new_with_form(&form).ok());
    let file = entries.and_then(|it| it.get(FormField::File.code()).dyn_into::<Blob>().ok());
    let Some(file) = file.filter(|file| file.size() > 0.0) else { return Ok(()) };
    let (size, is_feed) = (file.size(), button.action == StaffAction::LoadFeed);
    if !is_feed && size > UPLOAD_BYTES as f64 {
        return Err(refusal(StaffFieldError::FileTooLarge));
    }
    let mut start = 0.0;
    loop {
        let end = if is_feed { size.min(start + PIECE_BYTES) } else { size };
        fields.insert(FormField::File.code().to_owned(), encoded(&file, start, end).await?);
        fields.insert(
            FormField::Piece.code().to_owned(),
            format!("{}/{}", start as u64, size as u64),
        );
        if end == size {
            return Ok(());
        }
        // The dialog has been closed.
        if progress.try_set(Some((100.0 * start / size) as u8)).is_some() {
            return Err(refusal(StaffFieldError::UploadBroken));
        }
        let ActionButton { action, targets, versions, .. } = button.clone();
        perform(action, targets, versions, fields.clone(), language).await.map_err(|it| it.0)?;
        start = end;
    }
}

/// In Base64, since only the server can tell how the text is encoded.
async fn encoded(file: &Blob, start: f64, end: f64) -> Result<String, Problem> {
    let changed = |_| refusal(StaffFieldError::FileChanged);
    let piece = file.slice_with_f64_and_f64(start, end).map_err(changed)?;
    let bytes = piece.array_buffer().await.map_err(changed)?;
    Ok(BASE64_URL_SAFE_NO_PAD.encode(Uint8Array::new(&bytes).to_vec()))
}

fn refusal(field_error: StaffFieldError) -> Problem {
    Problem::in_field(FormField::File.code(), field_error)
}
