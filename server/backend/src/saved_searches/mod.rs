//! Searches that members keep, and the digests of new deals that they bring.

pub mod mailed;
pub mod row;
