//! HTML as a flat, read-only tree.

mod build;
mod select;
mod source;
mod tag;
mod tokens;
mod tree;

pub use select::Selector;
pub use tag::Tag;
pub use tree::{BREAK, EDGE, Node, RAISED, Tree, plain};
