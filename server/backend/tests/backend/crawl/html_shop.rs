//! A shop as templates make one: menus, categories with subcategories, filters, a sale section,
//! a calendar without end, product pages and sitemaps.

use std::{fmt::Write, sync::Mutex};

use super::*;

pub const HOME: &str = "shop.example/";
const PAGE_SIZE: usize = 24;
const DEPARTMENTS: [&str; 4] = ["kitchen", "garden", "office", "bedroom"];
const AISLES: [&str; 5] = ["lamps", "chairs", "tables", "rugs", "shelves"];

/// In cents.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Price {
    pub now: u32,
    pub former: Option<u32>,
    pub is_sold_out: bool,
}

impl Price {
    pub fn of(now: u32, former: Option<u32>) -> Option<Self> {
        Some(Self { now, former, is_sold_out: false })
    }
}

#[derive(Clone, Default)]
pub struct HtmlShop {
    /// By product number. `None` while the shop lacks the product.
    pub prices: Vec<Option<Price>>,
    /// Only the product pages and sitemaps have anything to read.
    pub needs_scripts: bool,
    /// A category shows only tiles of its subcategories.
    pub has_hubs: bool,
    /// Cards show prices without this tax, in percent.
    pub tax_left_out: u32,
    /// The `lastmod` of some products.
    pub changed: Vec<(usize, String)>,
}

/// It is served as it is at each request.
pub type SharedShop = Arc<Mutex<HtmlShop>>;

pub fn gtin(product: usize) -> String {
    let digits = format!("400{product:09}");
    let weighted = digits.bytes().zip([1, 3].into_iter().cycle());
    let sum: u32 = weighted.map(|(digit, weight)| u32::from(digit - b'0') * weight).sum();
    format!("{digits}{}", (10 - sum % 10) % 10)
}

fn euros(cents: u32) -> String {
    format!("{}.{:02}", cents / 100, cents % 100)
}

fn title(product: usize) -> String {
    let letters =
        [product % 26, product / 26 % 26, product / 676 % 26].map(|it| (b'a' + it as u8) as char);
    format!("Article N{}", String::from_iter(letters))
}

fn aisle_of(product: usize) -> String {
    format!("/{}/{}", DEPARTMENTS[product % 4], AISLES[product / 4 % 5])
}

impl HtmlShop {
    pub fn of(products: usize) -> Self {
        let prices =
            (0..products as u32).map(|number| Price::of(10_000 + 100 * (number % 50), None));
        Self { prices: prices.collect(), ..Self::default() }
    }

    pub fn serve(self, world: &World, host: &str) -> SharedShop {
        let shop = Arc::new(Mutex::new(self));
        let (served, origin) = (shop.clone(), format!("http://{host}"));
        world.shop.serve_site(host, move |address| served.lock().unwrap().answer(&origin, address));
        shop
    }

    fn products(&self) -> impl Iterator<Item = (usize, Price)> {
        self.prices.iter().enumerate().filter_map(|(number, price)| Some((number, (*price)?)))
    }

    fn answer(&self, origin: &str, address: &str) -> Reply {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let page = query.strip_prefix("page=").and_then(|it| it.parse().ok()).unwrap_or(1);
        let number =
            || path.rsplit(['-', '/']).next()?.trim_end_matches(".xml.gz").parse::<usize>().ok();
        let list = |name: &str, is_in: &dyn Fn(usize, Price) -> bool| {
            self.list(path, name, page, self.products().filter(|it| is_in(it.0, it.1)).collect())
        };
        match Vec::from_iter(path.split('/').skip(1))[..] {
            ["robots.txt"] => {
                Reply::text(format!("User-agent: *\nDisallow:\nSitemap: {origin}/maps/index.xml"))
            }
            ["maps", "index.xml"] => self.sitemap_index(origin),
            ["maps", _] => number().map_or(Reply::status(404), |part| self.sitemap(origin, part)),
            ["p", _] => self.product_page(number()),
            _ if self.needs_scripts => Reply::html(
                r#"<!doctype html><html lang="de-DE"><body><div id="app"></div><script src="/app.js"></script></body></html>"#,
            ),
            [""] => list("Welcome", &|number, _| number < 4),
            ["sale"] => list("Sale", &|_, price| price.former.is_some()),
            ["workshops", ..] => {
                let next = number().unwrap_or(0) + 1;
                framed("Workshops", &format!(r#"<a href="/workshops/{next}">The month after</a>"#))
            }
            [department] if DEPARTMENTS.contains(&department) && self.has_hubs => {
                framed(department, &tiles(path))
            }
            [department, ..] if DEPARTMENTS.contains(&department) => {
                list(department, &|number, _| aisle_of(number).starts_with(path))
            }
            _ => Reply::status(404),
        }
    }

    fn list(&self, path: &str, name: &str, page: usize, products: Vec<(usize, Price)>) -> Reply {
        let mut main = format!("<p>{} products</p>", products.len());
        if path.matches('/').count() == 1 && DEPARTMENTS.contains(&name) {
            main += &tiles(path);
        }
        _ = write!(
            main,
            r#"<aside class="filters"><a href="{path}?colour=red">Red</a> <a href="{path}/colour-blue">Blue</a></aside>
            <p><a href="{path}?sort=price">Cheapest first</a> <a href="{path}/sort-by-name">A to Z</a></p><ul class="products">"#
        );
        for (number, price) in products.iter().skip((page - 1) * PAGE_SIZE).take(PAGE_SIZE) {
            let shown = |cents: u32| euros(cents * 100 / (100 + self.tax_left_out));
            let former =
                price.former.map(|it| format!("<del>€{}</del>", shown(it))).unwrap_or_default();
            let action = match price.is_sold_out {
                true => r#"<span class="stock">Sold out</span>"#.to_owned(),
                false => {
                    format!(r#"<a class="button" href="/basket/add/{number}">Add to basket</a>"#)
                }
            };
            _ = write!(
                main,
                r#"<li class="product"><img src="/i/{number}.jpg" alt=""><h2><a href="/p/article-{number}">{}</a></h2>
                {former} <span class="price">€{}</span> {action}</li>"#,
                title(*number),
                shown(price.now)
            );
        }
        main += "</ul>";
        if page * PAGE_SIZE < products.len() {
            _ = write!(
                main,
                r#"<nav class="pagination"><a href="{path}?page={}">Next</a></nav>"#,
                page + 1
            );
        }
        framed(name, &main)
    }

    fn product_page(&self, number: Option<usize>) -> Reply {
        let Some((number, price)) = number.and_then(|it| Some((it, (*self.prices.get(it)?)?)))
        else {
            return Reply::status(404);
        };
        let stock = if price.is_sold_out { "OutOfStock" } else { "InStock" };
        let data = serde_json::json!({"@type": "Product", "name": title(number), "gtin13": gtin(number),
            "image": format!("/i/{number}.jpg"),
            "offers": {"price": euros(price.now), "priceCurrency": "EUR", "availability": stock}});
        let former =
            price.former.map(|it| format!("<del>€{}</del>", euros(it))).unwrap_or_default();
        let main = format!(
            r#"<script type="application/ld+json">{data}</script>
            <p>{former} <span class="price">€{}</span></p><button>Add to basket</button>"#,
            euros(price.now)
        );
        framed(&title(number), &main)
    }

    fn sitemap_index(&self, origin: &str) -> Reply {
        let names = ["blog.xml", "products-0.xml.gz", "products-1.xml.gz"];
        let parts = names.map(|name| format!("<sitemap><loc>{origin}/maps/{name}</loc></sitemap>"));
        Reply::text(format!("<sitemapindex>{}</sitemapindex>", parts.concat()))
    }

    fn sitemap(&self, origin: &str, part: usize) -> Reply {
        let mut entries = format!("<url><loc>{origin}/basket</loc></url>");
        for (number, _) in self.products().filter(|(number, _)| number % 2 == part) {
            let changed = self.changed.iter().find(|(it, _)| *it == number);
            let changed = changed.map_or("2026-01-01", |(_, time)| time);
            _ = write!(
                entries,
                "<url><loc>{origin}/p/article-{number}</loc><lastmod>{changed}</lastmod></url>"
            );
        }
        Reply::text(format!("<urlset>{entries}</urlset>")).in_gzip()
    }
}

fn tiles(department: &str) -> String {
    AISLES.map(|aisle| format!(r#"<a href="{department}/{aisle}">{aisle}</a> "#)).concat()
}

fn framed(name: &str, main: &str) -> Reply {
    let menu = DEPARTMENTS.map(|it| format!(r#"<li><a href="/{it}">{it}</a></li>"#)).concat();
    Reply::html(format!(
        r#"<!doctype html><html lang="de-DE"><head><title>{name}</title></head><body><header>
        <a href="/">Home</a> <a href="/search?q=">Search</a> <a href="/login">Log in</a> <a href="/basket">Basket</a>
        <a href="/fr/">Français</a> <a href="/fr/kitchen">Cuisine</a>
        <nav><ul>{menu}<li><a href="/sale">Sale</a></li><li><a href="/workshops">Workshops</a></li></ul></nav>
        </header><main><h1>{name}</h1>{main}</main><footer><a href="/our-story">Our story</a></footer></body></html>"#
    ))
}

pub fn catalogue(home: &str) -> SourceDraft {
    SourceDraft { kind: Some("catalogue".to_owned()), ..SourceDraft::new(format!("http://{home}")) }
}

impl World {
    /// Waits for the next four o'clock, and returns the pages that its reads ask for.
    pub async fn next_day(&self) -> Vec<String> {
        let before = self.shop.log().len();
        let since_four = (self.now().as_second() - 4 * 3_600).rem_euclid(86_400).unsigned_abs();
        self.tick_after(DAY - Duration::from_secs(since_four)).await;
        let asked = self.shop.asked().split_off(before).into_iter();
        let paths = asked.map(|address| address[address.find('/').unwrap()..].to_owned());
        paths.filter(|path| path != "/robots.txt").collect()
    }

    /// Like [`Self::next_day`], with no read on the days in between.
    pub async fn days_later(&self, days: u32) -> Vec<String> {
        self.clock.advance(DAY * (days - 1));
        self.next_day().await
    }
}
