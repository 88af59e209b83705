//! Knows recommendations by their heading, for pages whose class names say nothing.

use std::sync::LazyLock;

use super::{Cues, Markup};
use crate::{
    html::{Node, Tag},
    vocabulary::{Vocabulary, Words},
};

const MOST_HEADINGS: usize = 300;
/// Arrows and a "see all" link add no more text than this to a heading.
const LONGEST_TRIMMINGS: usize = 40;

/// Only phrases that presuppose another product. "Best sellers" may head a page's main list.
static RECOMMENDS: LazyLock<Vocabulary<()>> = LazyLock::new(|| {
    Vocabulary::new(&[(
        (),
        "related products, related items, similar products, similar items, similar ads, also like, also bought, also viewed, also purchased, also need, also be interested, bought together, recently viewed, complete the look, goes well with, more like this, other sellers, same category, \
        prodotti correlati, prodotti simili, articoli simili, potrebbe piacerti, potrebbe interessarti, potrebbero interessarti, acquistato anche, visti di recente, stessa categoria, \
        productos relacionados, productos similares, puede interesar, podría interesar, te recomendamos, también compraron, vistos recientemente, misma categoría, \
        produits similaires, articles similaires, produits associés, produits apparentés, aimerez aussi, aimerez peut être, également acheté, récemment consultés, même catégorie, \
        ähnliche produkte, ähnliche artikel, kauften auch, auch gefallen, auch interessieren, ebenfalls angesehen, zuletzt angesehen, passendes zubehör, gleichen kategorie, \
        gerelateerde producten, vergelijkbare producten, bekeken ook, kochten ook, produtos relacionados, produtos similares, produtos semelhantes, também comprou, veja também, compre junto, \
        podobne produkty, produkty powiązane, ostatnio oglądane, kupili również, podobné produkty, související produkty, související zboží, súvisiace produkty, podobni izdelki, slični proizvodi, povezani proizvodi, \
        produse similare, produse asemanatoare, hasonló termékek, kapcsolódó termékek, relaterade produkter, liknande produkter, relaterede produkter, relaterte produkter, lignende produkter, samankaltaiset tuotteet, sarnased tooted, panašios prekės, līdzīgas preces, \
        benzer ürünler, ilgili ürünler, σχετικά προϊόντα, παρόμοια προϊόντα, похожие товары, похожие объявления, сопутствующие товары, этим товаром, также покупают, вы смотрели, схожі товари, цим товаром, подобни продукти, свързани продукти, \
        produk terkait, produk serupa, phẩm liên quan, phẩm tương tự, منتجات مشابهة, ذات صلة, محصولات مرتبط, محصولات مشابه, מוצרים דומים, 関連商品, 相关商品, 相關商品, 猜你喜欢, 其他人也看了, 관련 상품, 관련상품",
    )])
});

impl<'t> Markup<'t> {
    pub(super) fn mark_recommendations(&self) {
        let headings = self.tree.tagged(Tag::Heading).take(MOST_HEADINGS).filter(|node| {
            (6..100).contains(&node.span().len())
                && RECOMMENDS.find(&Words::of(node.text())).next().is_some()
        });
        for section in headings.filter_map(|heading| self.section_under(heading)) {
            self.cues.add(section, Cues::ASIDE);
        }
    }

    /// The element that a heading opens, or else the one that follows it.
    fn section_under(&self, heading: Node<'t>) -> Option<Node<'t>> {
        let longest = heading.span().len() + LONGEST_TRIMMINGS;
        let header =
            heading.lineage().take(6).take_while(|it| it.span().len() <= longest).last()?;
        let is_apart = |node: &Node<'t>| self.heading.is_none_or(|own| !node.contains(own));
        let opened = header.parent().filter(|it| header.span().start - it.span().start < 8);
        let following = std::iter::successors(header.next_sibling(), |it| it.next_sibling());
        opened
            .filter(is_apart)
            .or_else(|| following.take(4).find(|it| it.span().len() > 12).filter(is_apart))
    }
}
