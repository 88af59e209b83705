//! The database and the work done on it, in modules. A module uses only those below it in this list:
//!
//! 1. [`staff`] and [`operations`]
//! 2. [`owners`]
//! 3. [`members`]
//! 4. [`crawl`]
//! 5. [`deals`]
//! 6. [`catalogue`] and [`blocklist`]
//! 7. [`audit`] and [`spreadsheet`]
//! 8. [`platform`]
//!
//! A module may read any table, and writes only its own. `schema.sql` lists the tables by module.

pub mod audit;
pub mod blocklist;
pub mod catalogue;
pub mod crawl;
pub mod deals;
pub mod members;
pub mod operations;
pub mod owners;
pub mod platform;
pub mod spreadsheet;
pub mod staff;
