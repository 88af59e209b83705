//! Uses the cells of a list's grid to find the edges of cards that are unlike their neighbours.

use foldhash::HashMap;

use super::shape::{is_card_sized, kind};
use crate::html::Node;

/// This many cards side by side make a grid.
pub(super) const FEWEST_CELLS: usize = 3;

/// An element around a price, and the largest around that which holds no other.
#[derive(Clone, Copy)]
pub(super) struct Extent<'t> {
    pub core: Node<'t>,
    pub outermost: Node<'t>,
}

/// What the cells of one grid share.
pub(super) fn grid_of(cell: Node<'_>) -> (Option<usize>, [&str; 4]) {
    (cell.parent().map(|it| it.id), kind(cell))
}

/// A cell with a second price under a link of its own, for used copies or other sellers, is one card.
pub(super) fn join_parts_of_cells<'t>(extents: &[Extent<'t>]) -> Vec<Extent<'t>> {
    let mut sizes: HashMap<_, usize> = HashMap::default();
    for extent in extents {
        *sizes.entry(grid_of(extent.outermost)).or_default() += 1;
    }
    let cell = |extent: &Extent<'t>| {
        let mut around =
            extent.outermost.lineage().skip(1).take(12).take_while(|it| is_card_sized(*it));
        around.find(|it| sizes.get(&grid_of(*it)).is_some_and(|size| *size >= FEWEST_CELLS))
    };
    let placed: Vec<_> = extents.iter().map(|extent| (cell(extent), *extent)).collect();
    let mut joined = Vec::with_capacity(extents.len());
    for parts in placed.chunk_by(|one, other| one.0 == other.0) {
        let (cell, first) = parts[0];
        // Parts that are alike are several products, in a row or a slider.
        let is_unlike = |(_, part): &(_, Extent)| kind(part.core) != kind(first.core);
        match cell.filter(|_| parts.len() <= 3 && parts[1..].iter().all(is_unlike)) {
            Some(outermost) => joined.push(Extent { core: first.core, outermost }),
            None => joined.extend(parts.iter().map(|(_, part)| *part)),
        }
    }
    joined
}
