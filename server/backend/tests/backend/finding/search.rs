use super::*;

#[tokio::test]
async fn words_are_found_whatever_their_accents_case_or_punctuation() {
    let seeded = SeededSite::new().await;
    let titles = [
        "Caffè CRÈME",
        "Cœur d’été",
        "USB-C/HDMI hub",
        "Desk lamp",
        "Straße 150",
        "Niño's TV 15",
        "Чайник",
        "ΚΑΦΈΣ हिन्दी",
    ];
    for title in titles {
        seeded.publish(title).await;
        seeded.publish(&format!("{title}.")).await;
    }
    for (words, found) in [
        ("caffe creme", &[0][..]),
        ("CRÉME", &[0]),
        ("cre\u{300}me", &[0]),
        ("coeur ete", &[1]),
        ("CŒUR", &[1]),
        ("hdmi usb-c", &[2]),
        ("lamps", &[3]),
        ("lam", &[3]),
        ("shop desk", &[3]),
        ("strasse", &[4]),
        ("nino tv", &[5]),
        ("15", &[5]),
        ("чайник", &[6]),
        ("καφες हिन्दी", &[7]),
        ("\"lamp\"* -(desk) ':* & !", &[3]),
        ("lamp OR hub", &[]),
        ("amp", &[]),
        ("example", &[]),
        ("%", &[]),
    ] {
        let query = Search { text: Some(words.to_owned()), ..Search::default() }.query(None);
        let twins = |&index: &usize| [format!("{}.", titles[index]), titles[index].to_owned()];
        let found: Vec<_> = found.iter().flat_map(twins).collect();
        assert_eq!(seeded.titles(&query).await, found, "{words}");
        // SQLite fills a page this short without the index of words.
        let first = seeded.page(&query, 1).await.deals.pop().map(|found| found.deal.title);
        assert_eq!(first.as_ref(), found.first(), "{words}");
    }
}

#[tokio::test]
async fn search_and_sitemap_follow_every_change_to_a_deal() {
    let seeded = SeededSite::new().await;
    let id = seeded.publish("lamp").await;
    seeded.execute("UPDATE deals SET title = 'chair', words = ' chair '").await;
    assert_eq!(seeded.titles("q=lamp").await, [""; 0]);
    for (hide, show, keeps_page) in [
        ("expired = true", "expired = false", true),
        ("on_sale = false", "on_sale = true", true),
        ("expires_at = -expires_at", "expires_at = -expires_at", true),
        ("taken_down = true", "taken_down = false", false),
        ("review = 'waiting'", "review = 'accepted'", false),
        ("review = 'refused'", "review = 'accepted'", false),
    ] {
        seeded.execute(&format!("UPDATE deals SET {hide}")).await;
        assert_eq!(seeded.titles("q=chair").await, [""; 0], "{hide}");
        assert_eq!(seeded.catalogue.sitemap_parts().await, Ok(vec![]), "{hide}");
        let detail = seeded.catalogue.detail(id, None).await.unwrap();
        assert_eq!(detail.map(|detail| detail.current), keeps_page.then_some(false), "{hide}");
        seeded.execute(&format!("UPDATE deals SET {show}")).await;
        assert_eq!(seeded.titles("q=chair").await, ["chair"], "{show}");
    }
    seeded.publish("sofa").await;
    seeded
        .execute("DELETE FROM listed_deals; UPDATE deals SET id = 30000 WHERE title = 'sofa'")
        .await;
    assert_eq!(seeded.catalogue.sitemap_parts().await, Ok(vec![0, 3]));
    assert_eq!(seeded.catalogue.sitemap_part(0).await, Ok(vec![format!("/deals/{id}-chair")]));
    assert_eq!(seeded.catalogue.sitemap_part(3).await, Ok(vec!["/deals/30000-sofa".into()]));
}

/// There are enough deals that some filters are fetched and sorted, and others walked in order.
#[tokio::test]
async fn every_filter_and_order_pages_through_exactly_its_deals() {
    let seeded = SeededSite::new().await;
    seeded
        .execute(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3600)
             INSERT INTO deals (id, url, host_path, shop, title, words, previous_price, price, currency,
                 stated_discount, computed_discount, score, on_sale, expired, taken_down, review,
                 first_seen_at, published_at, last_seen_at, expires_at)
             SELECT i, 'https://shop.example/', '',
                 CASE WHEN i % 7 = 0 THEN 'small.example' ELSE 'big.example' END,
                 '', CASE WHEN i % 9 = 0 THEN ' chair ' ELSE ' lamp ' END
                     || CASE WHEN i % 31 = 0 THEN 'oak ' ELSE '' END
                     || CASE WHEN i % 100 < 56 THEN 'cheap ' ELSE '' END, 100000, i % 100 * 1000,
                 CASE WHEN i % 11 = 0 THEN 'GBP' ELSE 'EUR' END,
                 CASE WHEN i % 2 = 0 THEN i % 60 * 1000 END, 20000, i % 5 - 2, true, false, false,
                 'accepted', 0, i % 13 * 21600000000, 0, 9000000000000000
             FROM n",
        )
        .await;
    fn saving(i: i64) -> i64 {
        if i % 2 == 0 { i % 60 } else { 20 }
    }
    type Of<T> = fn(i64) -> T;
    let orders: [(_, Of<i64>); 4] = [
        ("new", |i| i % 13),
        ("hot", |i| i % 13 + 2 * (i % 5)),
        ("saving", saving),
        ("price", |i| -(i % 100)),
    ];
    let filters: [(_, Of<bool>); 10] = [
        ("", |_| true),
        ("q=lamp&shop=big.example", |i| i % 9 != 0 && i % 7 != 0),
        ("q=chair&currency=eur", |i| i % 9 == 0 && i % 11 != 0),
        ("q=lamp&shop=https://www.small.example/sale", |i| i % 9 != 0 && i % 7 == 0),
        ("q=chair&min_price=60", |i| i % 9 == 0 && i % 100 >= 60),
        ("q=oak+lamp", |i| i % 31 == 0 && i % 9 != 0),
        ("q=cheap&min_price=44", |i| (44..56).contains(&(i % 100))),
        ("currency=GBP", |i| i % 11 == 0),
        ("min_price=10&max_price=19.00", |i| (10..=19).contains(&(i % 100))),
        ("min_discount=50&max_price=90", |i| saving(i) >= 50 && i % 100 <= 90),
    ];
    for (sort, rank) in orders {
        for (filter, passes) in filters {
            let mut expected: Vec<_> = (1..=3600).filter(|&i| passes(i)).collect();
            expected.sort_by_key(|&i| (-rank(i), -i));
            let search = search(&format!("{filter}&sort={sort}"));
            let (mut found, mut after) = (Vec::new(), None);
            for _ in 0..5 {
                let page = seeded.page(&search.query(after.as_ref()), 90).await;
                found.extend(page.deals.iter().map(|found| found.deal.id));
                after = page.next;
                if after.is_none() {
                    break;
                }
            }
            assert_eq!(after.is_some(), expected.len() > 450, "{filter} by {sort}");
            expected.truncate(450);
            assert_eq!(found, expected, "{filter} by {sort}");
        }
    }
}
