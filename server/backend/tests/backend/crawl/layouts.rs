//! What one read learns about a source's cards holds for the next.

use model::crawl::Doubt;

use super::{cards::*, *};

const LIST: &str = "shop.example/sale";

/// Only a linked style sheet would say what the second amount is.
fn serve(world: &World, class: &str, badge: &str) {
    let cards = ["Lamp", "OptOutSite", "Rug"].map(|title| {
        format!(
            "<li><h2><a href=/p/{title}>{title} in oak</a></h2> \
             <i class={class}>€30</i> <i class={class}-b>€40</i> {badge}</li>"
        )
    });
    world.shop.serve(LIST, page(&cards, None));
}

#[tokio::test]
async fn a_place_that_a_read_has_proved_is_remembered_until_the_layout_changes() {
    let world = World::new().await;
    let source = world.source(LIST).await;
    for (class, badge, doubt, deals) in [
        ("k", "", Some(Doubt::UnnamedAmounts), 0),
        ("k", "<b>-25%</b>", None, 3),
        ("k", "", None, 3),
        ("m", "<b>-25%</b>", Some(Doubt::LayoutChanged), 3),
    ] {
        serve(&world, class, badge);
        world.tick_after(DAY).await;
        let mut doubts = world.last_read(source).await.doubts;
        doubts.retain(|it| *it != Doubt::NoFormerPrices);
        assert_eq!(doubts, Vec::from_iter(doubt), "{class} {badge}");
        assert_eq!(world.deals().await.len(), deals, "{class} {badge}");
    }
}
