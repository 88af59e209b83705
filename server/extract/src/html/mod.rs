//! HTML as a flat, read-only tree.

mod build;
mod select;
mod source;
mod tag;
mod tokens;
mod tree;
#[cfg(test)]
mod tree_tests;

pub use select::Selector;
pub use tag::Tag;
pub use tree::{BREAK, EDGE, Node, RAISED, Tree, plain};
