//! A shop that lives from day to day by a seed, and knows what is true of it.

use fastrand::Rng;
use serde_json::{Value, json};

const THINGS: [&str; 6] = ["Lamp", "Kettle", "Rug", "Chair", "Vase", "OptOutSite"];

pub struct Product {
    /// Its index, which its address ends in.
    pub number: usize,
    title: String,
    marks: Marks,
    /// How often its address has changed.
    renamed: u32,
    pub sizes: Vec<Size>,
    /// The weight that its title names, if any.
    pub grams: Option<u32>,
    first_price: u32,
    pub is_listed: bool,
}

/// What it can be known by, beside its address.
#[derive(Clone, Copy, PartialEq)]
enum Marks {
    Code,
    Picture,
    /// Not even its title, which others have too.
    None,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub price: u32,
    pub was: Option<u32>,
    pub in_stock: bool,
}

pub struct SimulatedShop {
    pub random: Rng,
    pub products: Vec<Product>,
    /// The products' numbers, as the listing has them.
    order: Vec<usize>,
}

impl SimulatedShop {
    pub fn new(seed: u64, products: usize) -> Self {
        let mut shop =
            Self { random: Rng::with_seed(seed), products: Vec::new(), order: Vec::new() };
        (0..products).for_each(|_| shop.add_product());
        shop
    }

    fn add_product(&mut self) {
        let number = self.products.len();
        let marks = [Marks::Code, Marks::Picture, Marks::Code, Marks::None][number % 4];
        let title = match marks {
            Marks::None => "Gift box".to_owned(),
            _ => format!("{} {}", THINGS[number % THINGS.len()], 100 + number),
        };
        let price = self.random.u32(60..300);
        let size =
            Size { price, was: (number.is_multiple_of(3)).then_some(2 * price), in_stock: true };
        let mut sizes = vec![size; if number.is_multiple_of(4) { 3 } else { 1 }];
        if number.is_multiple_of(8) {
            sizes[2].price += 20;
        }
        let grams = (number % 4 == 2).then_some(1_000);
        self.products.push(Product {
            number,
            title,
            marks,
            renamed: 0,
            sizes,
            grams,
            first_price: price,
            is_listed: true,
        });
        self.order.insert(self.random.usize(..=number), number);
    }

    pub fn next_day(&mut self) {
        let random = &mut self.random;
        // The others keep their first price, or their first reduction, for months.
        let is_settled = |it: &Product| {
            it.number % 5 == 3 && (it.number < 5 || it.sizes[0].price < it.first_price)
        };
        for product in self.products.iter_mut().filter(|product| !is_settled(product)) {
            let one = random.usize(..product.sizes.len());
            let some = if random.bool() { 0..product.sizes.len() } else { one..one + 1 };
            let percent = random.u32(3..40);
            let sizes = product.sizes[some].iter_mut().filter(|size| size.price > 20);
            match random.u32(..160) {
                0..3 => sizes.for_each(|it| {
                    (it.was, it.price) = (Some(it.price), it.price * (100 - percent) / 100)
                }),
                3..5 => sizes
                    .for_each(|it| (it.was, it.price) = (None, it.price * (100 - percent) / 100)),
                5..7 => sizes.for_each(|it| {
                    (it.was, it.price) = (None, it.was.unwrap_or(it.price + percent))
                }),
                7 => sizes.for_each(|it| it.was = Some(2 * it.price)),
                8..10 => product.sizes[one].in_stock = false,
                10..20 => product.sizes.iter_mut().for_each(|size| size.in_stock = true),
                20 => product.is_listed = false,
                21..30 => product.is_listed = true,
                30..32 if product.marks == Marks::Code => product.renamed += 1,
                // A second markdown, under the first one's former price.
                32..36 => {
                    sizes.filter(|it| it.was.is_some()).for_each(|it| it.price = it.price * 19 / 20)
                }
                36..38 if product.grams.is_some() => {
                    product.grams = product.grams.map(|grams| grams - 50);
                    sizes.for_each(|it| it.price = it.price * 17 / 20);
                }
                _ => {}
            }
        }
        match random.u32(..10) {
            0 => random.shuffle(&mut self.order),
            1 => self.order.rotate_left(1),
            2 => self.add_product(),
            _ => {}
        }
    }

    /// Only a whole pass can show that a product without a code has gone from its old address.
    pub fn rename_a_pictured_product(&mut self, is_known: impl Fn(usize) -> bool) {
        let pictured =
            self.products.iter_mut().filter(|it| it.marks == Marks::Picture && is_known(it.number));
        let mut pictured: Vec<_> = pictured.collect();
        if let Some(product) = self.random.choice(&mut pictured) {
            product.renamed += 1;
        }
    }

    pub fn listing(&self) -> Vec<usize> {
        self.order.iter().copied().filter(|number| self.products[*number].is_listed).collect()
    }
}

impl Product {
    /// `session` is the value of a parameter that no list of names has.
    pub fn card(&self, folder: &str, session: u32) -> String {
        let Self { number, title, marks, renamed, .. } = self;
        let url = match marks {
            Marks::None => format!("/{folder}/item.php?id={number}"),
            _ => format!(
                "/{folder}/p/{}-v{renamed}-{number}",
                title.to_lowercase().replace(' ', "-")
            ),
        };
        let url = format!("{url}{}zk={session}", if url.contains('?') { '&' } else { '?' });
        let offer = |(index, size): (usize, &Size)| {
            let stock = if size.in_stock { "InStock" } else { "OutOfStock" };
            // What is sold out shows a placeholder, high or low.
            let price = if size.in_stock { size.price } else { [1, 9_999][number % 2] };
            let was = size.was.map(|was| {
                json!({"@type": "UnitPriceSpecification", "price": was, "priceCurrency": "EUR",
                    "priceType": "https://schema.org/StrikethroughPrice"})
            });
            json!({"@type": "Offer", "price": price, "priceCurrency": "EUR", "priceSpecification": was,
                "availability": format!("https://schema.org/{stock}"),
                "sku": (*marks == Marks::Code).then(|| format!("S{number}-{index}"))})
        };
        let name = self.grams.map_or(title.clone(), |grams| format!("{title}, {grams} g"));
        let product = json!({
            "@context": "https://schema.org", "@type": "Product", "name": name, "url": url,
            "image": (*marks == Marks::Picture).then(|| format!("/i/{number}.jpg")),
            "offers": self.sizes.iter().enumerate().map(offer).collect::<Value>(),
        });
        format!(r#"<div><script type="application/ld+json">{product}</script></div>"#)
    }

    /// The number of the product at `url`.
    pub fn at(url: &str) -> usize {
        let url = url.split("zk=").next().unwrap().trim_end_matches(['?', '&']);
        url.rsplit(['-', '=']).next().unwrap().parse().unwrap()
    }
}
