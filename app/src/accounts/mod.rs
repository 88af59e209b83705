//! Logging in and out.

mod login;

pub use login::{AccountMenu, LoginPage};
