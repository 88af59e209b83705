//! Whole pages of the site with a million deals and with ten thousand.

use anyhow::{Result, ensure};

use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::Engine,
    process::cost_of,
    stock,
    visitor::{get, percentile},
};

const REQUESTS: usize = 600;

/// Paths, or queries of the English front page, by what a visitor is doing. They range from those
/// that a fifth of the deals match to those that none does.
const KINDS: [(&str, &[&str]); 5] = [
    ("front page", &["", "sort=new", "sort=hot", "sort=saving", "sort=price", "/it", "/fr"]),
    (
        "browsing",
        &[
            "/en/shops",
            "/en/shops/shop7.example",
            "/en/categories/home",
            "/fr/categories/pets",
            "/es/categories/fashion?sort=price",
        ],
    ),
    ("API", &["/api/v1/deals?sort=best", "/api/v1/shops", "/api/v1/categories", "/api/v1/changes"]),
    (
        "search",
        &[
            "q=lamp",
            "q=headphones",
            "q=kayak",
            "q=cafetiere",
            "q=black+shoes",
            "q=wireless+headph",
            "q=oak+folding+table",
            "q=Venloka",
            "q=kettels",
            "/it?q=black+lamps&sort=best",
            "q=shop7",
            "q=nothingatall",
            "q=jacket&sort=hot",
            "q=watch&sort=saving",
            "q=chair&max_price=50",
        ],
    ),
    (
        "filters",
        &[
            "shop=shop7.example",
            "shop=shop7.example&sort=saving",
            "shop=shop7.example&max_price=30",
            "shop=unknown.example",
            "currency=GBP",
            "country=ES",
            "verdict=real&sort=new",
            "verdict=unknown",
            "currency=CHF&sort=hot",
            "max_price=20",
            "min_price=100&max_price=110",
            "min_price=950&sort=saving",
            "min_discount=50",
            "min_discount=75&sort=hot",
            "currency=GBP&max_price=50&min_discount=40",
        ],
    ),
];

const WITHOUT_CARDS: [&str; 4] = ["nothing", "/pets", "unknown.example", "/api/"];

/// 0.1.0 knew neither. Of the shops, half are Italian, a fifth Spanish and a tenth French, and
/// those sell nothing for pets.
const CLASSIFY: &str = "UPDATE deals SET
    country = CASE WHEN source_id % 10 < 5 THEN 'IT' WHEN source_id % 10 < 7 THEN 'ES'
        WHEN source_id % 10 = 7 THEN 'FR' WHEN source_id % 10 = 8 THEN 'GB' END,
    category = CASE WHEN id % 50 = 0 AND source_id % 10 < 7 THEN 'pets' WHEN id % 3 = 0 THEN 'home'
        WHEN id % 3 = 1 THEN 'fashion' END;
    UPDATE listed_deals SET country = deals.country, category = deals.category FROM deals
    WHERE deals.id = listed_deals.id";

fn path(query: &str) -> String {
    if query.starts_with('/') { query.to_owned() } else { format!("/en?{query}") }
}

pub async fn measure(setup: &Setup, engine: Engine) -> Result<Vec<Measurement>> {
    let mut figures = Vec::new();
    let mut sites = Vec::new();
    for deals in [1_000_000, 10_000] {
        let (site, upgrade) = stock::site(setup, engine, deals).await?;
        let kept = site.count("deals WHERE product_id IS NOT NULL").await?;
        let what = format!(
            "{}, deals upgraded from 0.1.0 / all (in {:.0?} and {:.0} MB)",
            engine.name(),
            upgrade.wall,
            upgrade.peak_megabytes
        );
        figures.push(Measurement::all(what, kept, deals));
        let rebuild = cost_of(site.command().arg("tick")).await?;
        let what = format!(
            "{}, peak memory of that and of judging them anew (in {:.0?}) / limit",
            engine.name(),
            rebuild.wall
        );
        let peak = upgrade.peak_megabytes.max(rebuild.peak_megabytes);
        figures.push(Measurement::new(what, [peak, 300.0], "MB", Target::AtMost(1.0)));
        site.execute(CLASSIFY).await?;
        stock::tidy(&site, engine).await?;
        sites.push((site.serve().await?, site));
    }
    for (kind, queries) in KINDS {
        let paths: Vec<_> = queries.iter().map(|query| path(query)).collect();
        for path in &paths {
            let many = get(sites[0].0.address, path).await?.cards()?;
            let few = get(sites[1].0.address, path).await?.cards()?;
            let finds_none =
                WITHOUT_CARDS.iter().any(|part| path.contains(part)) || path == "/en/shops";
            ensure!(many >= few && (many == 0) == finds_none, "{path} shows {many} deals");
        }
        let mut times = [Vec::new(), Vec::new()];
        // In turn, so that whatever else the machine does falls on both.
        for path in paths.iter().cycle().take(REQUESTS) {
            for ((server, _), times) in sites.iter().zip(&mut times) {
                times.push(get(server.address, path).await?.took);
            }
        }
        let slowest =
            times[0].chunks_exact(paths.len()).fold(vec![0; paths.len()], |sums, round| {
                sums.iter().zip(round).map(|(sum, time)| sum + time.as_micros()).collect()
            });
        let slowest = slowest.iter().zip(&paths).max().map_or("", |(_, path)| path);
        let what = format!(
            "{}, {kind}, p99: 1,000,000 deals / 10,000 (slowest: {slowest})",
            engine.name()
        );
        let p99 = times.map(|mut times| percentile(&mut times, 99));
        figures.push(Measurement::new(what, p99, "ms", Target::AtMost(2.0)));
    }
    Ok(figures)
}
