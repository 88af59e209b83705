//! The product behind one deal: its codes, its addresses and its prices, and how to put them right.

use contract::product::labelled_details;
use contract::{
    deal::Deal,
    moderation::{FormField, StaffAction},
    problem::Problem,
};
use model::{
    price_history::{PriceValidity, RecordedPrice, SpanKind},
    product_address::ProductAddress,
};
use service::staff::ProductDetail;

use super::{ScreenBuilder, View};
use crate::{
    layout::Tone,
    moderation::screen::{Cell, Control, Input, Part, Row, Screen},
};

/// Of the addresses, and of the latest prices.
const ROWS_SHOWN: usize = 500;

impl View<'_> {
    pub(super) async fn product(&self, deal: i64) -> Result<Option<Screen>, Problem> {
        let Some(card) = self.one_deal(deal).await? else { return Ok(None) };
        let Some(ProductDetail { version, deal, addresses, prices, other_shops, parted }) =
            self.session.product(deal).await?
        else {
            // A member's deal has no product, so its page is its card.
            return Ok(Some(self.screen(format!("#{deal}"), vec![card])));
        };
        let builder = self.builder;
        let other = builder.input(FormField::OtherDeal, Control::Verbatim, "");
        let other = Input { hint: builder.of("hint", FormField::OtherDeal.code()), ..other };
        let merge = builder.button(StaffAction::PreviewMerge, deal.id).versioned(&version);
        let tools = vec![builder.asking(merge, &deal.title, vec![other])];
        let page = builder.link("public-page", format!("/{}/deals/{}", builder.0.0, deal.id));
        let can_split = addresses.len() > 1;
        let addresses = addresses
            .into_iter()
            .take(ROWS_SHOWN)
            .map(|it| address(builder, deal.id, it, can_split).versioned(&version));
        let prices = prices
            .into_iter()
            .take(ROWS_SHOWN)
            .map(|it| price(builder, deal.id, it).versioned(&version));
        let titles = [builder.0.get("chart-title"), builder.say("product-addresses")];
        let mut parts = vec![
            card,
            facts(builder, &deal),
            Part::Tools(tools, vec![page]),
            Part::Heading(titles[0].clone()),
            Part::Table(builder.table(titles[0].clone(), &["price", "state"], prices)),
            Part::Heading(titles[1].clone()),
            Part::Table(builder.table(titles[1].clone(), &["address"], addresses)),
        ];
        let others = other_shops.into_iter().map(|other| {
            let price = builder.0.asking_price(other.price, other.currency, other.is_from_price);
            let cell =
                Cell::new(other.title).linked(other.url).noted(format!("{} · {price}", other.shop));
            (other.product_id, cell, StaffAction::PartProducts)
        });
        let parted = parted.into_iter().map(|(id, url)| {
            let cell = Cell::new(&url).linked(url).noted(builder.say("product-parted"));
            (id, cell, StaffAction::CompareProducts)
        });
        let others = others.chain(parted).map(|(other, cell, action)| {
            let target = format!("{}:{other}", deal.id);
            let button = builder.button(action, &target);
            Row::new(target, vec![cell], vec![button]).versioned(&version)
        });
        let others: Vec<_> = others.collect();
        if !others.is_empty() {
            let title = builder.0.get("other-shops-title");
            parts.push(Part::Heading(title.clone()));
            parts.push(Part::Table(builder.table(title, &["product"], others.into_iter())));
        }
        Ok(Some(self.screen(deal.title, parts)))
    }
}

fn facts(builder: ScreenBuilder, deal: &Deal) -> Part {
    let (translator, product) = (builder.0, &deal.product);
    let lowest = deal.lowest_prior_price.map(|lowest| {
        builder.with("lowest-before", [("price", translator.price(lowest, deal.currency))])
    });
    let verdict = translator.get(&format!("verdict-{}", deal.verdict.code()));
    let mut facts = vec![
        (builder.of("column", "number"), Cell::new(deal.id.to_string())),
        (builder.of("column", "price"), Cell::new(deal.summary(translator)).linked(&deal.url)),
        (builder.of("column", "verdict"), Cell::new(verdict).noted(lowest)),
    ];
    let codes = [("product-sku", &product.sku), ("product-group", &product.group_id)];
    let codes =
        codes.into_iter().filter_map(|(name, code)| Some((translator.get(name), code.clone()?)));
    facts.extend(
        labelled_details(product, translator)
            .into_iter()
            .chain(codes)
            .map(|(name, value)| (name, Cell::new(value))),
    );
    Part::Facts(facts)
}

fn address(builder: ScreenBuilder, deal: i64, address: ProductAddress, can_split: bool) -> Row {
    let target = format!("{deal}:{}", address.key);
    let split =
        builder.asking(builder.button(StaffAction::SplitDeal, &target), &address.url, Vec::new());
    let cells = vec![Cell::new(&address.url).linked(address.url)];
    Row::new(target, cells, can_split.then_some(split).into_iter().collect())
}

fn price(builder: ScreenBuilder, deal: i64, price: RecordedPrice) -> Row {
    use StaffAction::{RestorePrice, StrikePrice};
    let (target, span) = (format!("{deal}:{}", price.id), price.span);
    let amount = builder.0.price(span.price, span.currency);
    let (state, actions): (_, &[StaffAction]) = match price.validity {
        PriceValidity::Counted if span.kind == SpanKind::SoldOut => {
            (Cell::badge(Tone::Neutral, builder.say("price-sold-out")), &[])
        }
        PriceValidity::Counted => (Cell::default(), &[StrikePrice]),
        PriceValidity::Doubted => {
            (Cell::badge(Tone::Neutral, builder.say("price-doubted")), &[StrikePrice, RestorePrice])
        }
        PriceValidity::Struck => {
            (Cell::badge(Tone::Bad, builder.say("price-struck")), &[RestorePrice])
        }
    };
    let button = |action: &StaffAction| {
        builder.asking(builder.button(*action, &target), &amount, Vec::new())
    };
    let buttons = actions.iter().map(button).collect();
    let period = [span.since, span.until].map(|time| builder.local_time(time)).join(" – ");
    Row::new(target, vec![Cell::new(amount).noted(period), state], buttons)
}
