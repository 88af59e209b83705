use super::*;

fn asking(words: &str) -> String {
    Search { text: Some(words.to_owned()), ..search("q=a&sort=relevance") }.query(None)
}

#[tokio::test]
async fn words_are_found_in_their_other_forms_and_spellings() {
    let seeded = SeededSite::new().await;
    let cases = [
        ("Smart watch", "watches|smartwatch"),
        ("Summer dress", "dresses"),
        ("AA batteries", "battery"),
        ("4K TV", "tvs|4k|tv 4 k"),
        ("Lavatrice", "lavatrici"),
        ("Giacche leggere", "giacca leggera"),
        ("Luces de Navidad", "luz navidad"),
        ("Pantalón corto", "pantalones cortos"),
        ("Jeux de chevaux", "jeu cheval"),
        ("Men's rain jacket", "mens jacket|men jackets|men’s jacket"),
        ("Womens hiking boots", "women's boots|boots for women"),
        ("T-shirt", "tshirt|t shirt|t-shirts|tshirts"),
        ("USB-C hub", "usbc|usb c"),
        ("Card 128GB", "128 gb|128gb"),
        ("Disk 256 GB", "256gb"),
        ("WH-1000XM5", "wh1000xm5|wh 1000 xm5|1000xm5"),
        ("Crème L'Oréal", "loreal|l’oreal|oreal"),
        ("RTX4070", "rtx40|rtx 4070"),
        ("Chef's knife", "knives"),
    ];
    for (title, _) in cases {
        seeded.publish(title).await;
    }
    for (title, queries) in cases {
        for words in queries.split('|') {
            assert_eq!(seeded.titles(&asking(words)).await, [title], "{words}");
        }
    }
    for shop in ["shop.example", "https://www.Shop.example/"] {
        assert_eq!(seeded.titles(&asking(shop)).await.len(), cases.len(), "{shop}");
    }
}

#[tokio::test]
async fn typos_are_put_right_and_named_but_never_a_model_number() {
    let seeded = SeededSite::new().await;
    for title in
        ["Samsung Galaxy S24", "Samsung TV", "Cafetière", "Aspirateur Dyson V8", "Apple iPhone 15"]
    {
        seeded.publish(title).await;
    }
    for (typed, instead, count) in [
        ("samsnug", Some("Samsung"), 2),
        ("samsung galxy", Some("samsung Galaxy"), 1),
        ("cafettiere", Some("Cafetière"), 1),
        ("cafetiires", Some("Cafetière"), 1),
        ("aspirater dysson", Some("Aspirateur Dyson"), 1),
        ("l'aspirateru", Some("l'Aspirateur"), 1),
        ("iphnoe15", Some("iPhone15"), 1),
        ("iphone16", None, 0),
        ("samsung", None, 2),
        ("galaxy s25", None, 0),
        ("samsnug cafetiere", None, 0),
        ("nothingatall", None, 0),
    ] {
        let page = seeded.page(&asking(typed), 10).await;
        assert_eq!((page.corrected.as_deref(), page.deals.len()), (instead, count), "{typed}");
    }
}

#[tokio::test]
async fn phones_come_before_any_number_of_cases_and_paging_reaches_them_all() {
    let seeded = SeededSite::new().await;
    for title in ["Apple iPhone 15 128GB", "Apple iPhone 15 Pro Max 256GB", "Kit per iPhone 15"] {
        seeded.publish(title).await;
    }
    for number in 0..200 {
        let kind =
            ["iPhone 15 silicone case", "Funda iPhone 15", "Coque pour iPhone 15"][number % 3];
        seeded.publish(&format!("{kind} n{number}")).await;
    }
    seeded.execute("UPDATE deals SET category = 'electronics' WHERE id < 3").await;
    let (search, mut after, mut titles) = (search(&asking("iphone 15")), None, Vec::new());
    for _ in 0..5 {
        let page = seeded.page(&search.query(after.as_ref()), 45).await;
        assert_eq!(page.categories.len(), usize::from(after.is_none()));
        titles.extend(page.deals.into_iter().map(|found| found.deal.title));
        after = page.next;
    }
    assert_eq!(
        titles[..3],
        ["Apple iPhone 15 128GB", "Apple iPhone 15 Pro Max 256GB", "Kit per iPhone 15"]
    );
    let distinct = std::collections::HashSet::<_>::from_iter(&titles).len();
    assert_eq!((titles.len(), distinct, after), (203, 203, None));
    assert_eq!(seeded.page(&asking("iphone 15 cases"), 200).await.deals.len(), 67);
}
