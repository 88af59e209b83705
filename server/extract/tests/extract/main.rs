//! The crate's tests, through its public interface.

mod cases;
mod fixture;
