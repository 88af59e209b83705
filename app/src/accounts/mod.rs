//! Signing up, logging in and out, and looking after one's account.

mod ask_link;
mod first_admin;
mod login;
mod menu;
mod password;
mod settings;

use std::cell::Cell;

pub use ask_link::{ResetPage, SignUpPage};
use contract::{
    account::{PASSWORD_CHARACTERS, check_password},
    field_error::FieldError,
};
pub use first_admin::FirstAdminPage;
use leptos::prelude::*;
pub use login::{LoginPage, login_first};
pub use menu::{AccountMenu, AccountTabs};
use model::email::Email;
pub use password::PasswordPage;
pub use settings::SettingsPage;

use crate::{
    forms::{FieldState, TextInput},
    views::IntoAny,
    visit::translator,
};

thread_local! {
    /// What was typed to log in, on its way to the next page's form. It is to enter no address, and is
    /// only ever set in the browser.
    static TYPED_EMAIL: Cell<Option<String>> = const { Cell::new(None) };
}

fn check_email(typed: &str) -> Option<FieldError> {
    typed.parse::<Email>().err().map(FieldError::from)
}

fn check_filled(typed: &str) -> Option<FieldError> {
    typed.is_empty().then_some(FieldError::Missing)
}

fn check_new_password(typed: &str) -> Option<FieldError> {
    check_password(typed).err()
}

fn email_input(field: FieldState) -> AnyView {
    let label = translator().get("login-email");
    view! { <TextInput field label keyboard="email" autocomplete="username" /> }.into_any()
}

fn password_input(field: FieldState, label: &str) -> AnyView {
    let label = translator().get(label);
    view! { <TextInput field label kind="password" autocomplete="current-password" /> }.into_any()
}

/// With the address beside it, so that a password manager knows whose password it is.
fn new_password_input(field: FieldState, email: &Email) -> AnyView {
    let translator = translator();
    let label = translator.get("password-new");
    let hint = translator.with("password-hint", [("least", (*PASSWORD_CHARACTERS.start()).into())]);
    view! {
        <input hidden readonly autocomplete="username" value=email.to_string() />
        <TextInput field label hint kind="password" autocomplete="new-password" />
    }
    .into_any()
}

/// A full load, since everything on a page may depend on who is looking.
fn load_next(next: Signal<Option<String>>) {
    Effect::new(move || _ = next.get().map(|next| window().location().set_href(&next)));
}

#[cfg(feature = "ssr")]
async fn begin_session(account: i64) -> Result<(), contract::problem::Problem> {
    use service::fault::OrFault;

    use crate::back_end::session;
    let session = session()?;
    // An id that someone planted before the login is worth nothing after it.
    session.cycle_id().await.or_fault()?;
    session.insert(contract::account::SESSION_ACCOUNT, account).await.or_fault()
}
