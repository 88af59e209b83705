//! People with an account, and what they keep and send in.

pub mod accounts;
mod alerts;
pub mod saved_searches;
mod statement;
pub mod submissions;
pub mod watches;
