//! What the browser and the server exchange: forms, the data of each page, and error codes, with
//! the wording that pages and mails share. There is no Leptos and no I/O here.

pub mod account;
pub mod browsing;
pub mod deal;
pub mod deal_state;
pub mod deal_terms;
pub mod detail;
pub mod field_error;
pub mod inquiry;
pub mod known_product;
pub mod mail;
pub mod moderation;
pub mod operator;
pub mod opt_out;
pub mod owner_tools;
pub mod policy;
pub mod problem;
pub mod product;
pub mod report;
pub mod saved_search;
pub mod search;
pub mod slug;
pub mod statement;
pub mod submission;
pub mod typed_line;
pub mod watch;
