//! What we store, as the legal page lists it. Each sentence names the columns that it speaks for,
//! and a test holds them against the real schema: a new column fails it until it is declared here.

pub struct Kept {
    pub message: &'static str,
    /// Tables, each with its columns separated by spaces.
    pub columns: &'static [(&'static str, &'static str)],
}

const fn kept(message: &'static str, columns: &'static [(&'static str, &'static str)]) -> Kept {
    Kept { message, columns }
}

/// Tables that hold nothing from a shop or a person.
pub const INTERNAL_TABLES: &[&str] = &[
    "jobs",
    "nodes",
    "notices",
    "pause",
    "rebuilds",
    "reply_templates",
    "seaql_migrations",
    "setup_links",
    "signing_keys",
    "site_facts",
    "unfinished_imports",
    "write_probe",
];

pub const ALL: &[&[Kept]] =
    &[FROM_A_SOURCE, FROM_A_LINK, OF_OUR_REQUESTS, FROM_THE_FORM, OF_THE_SITE, OF_AN_ACCOUNT];

pub const FROM_A_SOURCE: &[Kept] = &[
    kept(
        "kept-offer",
        &[
            (
                "offers",
                "variant url title image_url price is_from_price previous_price previous_price_kind \
                 stated_lowest_price currency stated_discount sold_out",
            ),
            (
                "deals",
                "url host_path shop title image_url price is_from_price previous_price \
                 previous_price_kind stated_lowest_price currency stated_discount",
            ),
            ("listed_deals", "shop title price currency"),
        ],
    ),
    kept(
        "kept-product",
        &[
            (
                "products",
                "seller url title image_url brand gtin mpn sku group_id condition category",
            ),
            ("variants", "name label gtin mpn condition pack currency"),
            (
                "offers",
                "pack condition delivery_cost sale_price regular_price sale_starts_at sale_ends_at",
            ),
            ("deals", "only_for delivery_cost"),
        ],
    ),
    kept(
        "kept-identity",
        &[
            ("product_keys", "key product_id url by_staff"),
            ("shops", "domain ignored_parameters version"),
            ("parted_products", "product_id other_id"),
        ],
    ),
    kept(
        "kept-shop",
        &[
            ("shops", "name country currency"),
            ("sources", "shop_name country currency stated_shop known_country known_currency"),
            ("storefronts", "shop_id country currency"),
            ("products", "storefront_id"),
        ],
    ),
    kept(
        "kept-derived",
        &[
            (
                "deals",
                "words computed_discount on_sale expired taken_down review review_note \
                 first_seen_at published_at last_seen_at expires_at source_id product_id \
                 merged_into verdict lowest_prior_price is_old_news category country family \
                 updated_at fell_at variant_id approved_price",
            ),
            (
                "listed_deals",
                "words family category country verdict saving rank heat published_at expires_at news_at",
            ),
            ("variants", "product_id corrections"),
            ("vocabulary", "word"),
            ("product_search", "title words"),
            (
                "products",
                "shop_id merged_into first_seen_at last_seen_at due_at recheck_at own_category \
                 source_category",
            ),
            (
                "offers",
                "product_id variant_id source_id page_id digest read_with last_seen_at expires_at \
                 passes_missed outdated_at",
            ),
        ],
    ),
    kept(
        "kept-history",
        &[
            (
                "prices",
                "variant_id address_key since until last_read price announced is_from_price sold_out \
                 approved struck doubted_by read_with",
            ),
            ("variants", "since follows"),
        ],
    ),
    kept(
        "kept-reduction",
        &[
            ("reductions", "product_id variant_id is_latest began_at left_at is_over verdicts"),
            ("deals", "reduction_id reduced_since ended_at verdict_on_record"),
        ],
    ),
    kept("kept-review", &[("price_reviews", "deal_id request_id asked_at outcome decided_at")]),
    kept("kept-robots", &[("robots_copies", "origin host fetched_at crawl_delay closure body")]),
    kept(
        "kept-page",
        &[(
            "pages",
            "source_id key read_id seen_at expires_at fingerprint products validated_url etag \
             last_modified content_hash next_page incomplete_offers read_error summary parsed_at reader_version",
        )],
    ),
    kept(
        "kept-queue",
        &[
            (
                "pages",
                "url role section due_at is_sale depth idle_reads asked_product card_price disagrees",
            ),
            ("deals", "is_missed is_disputed"),
        ],
    ),
    kept(
        "kept-source",
        &[(
            "sources",
            "url host domain schedule time_zone language selectors state added_at approved_at \
             due_at node_id category is_brought_forward kind method excluded_sections seller \
             pass_read_id layout",
        )],
    ),
    kept(
        "kept-read",
        &[(
            "reads",
            "source_id by_hand started_at ended_at outcome status pages offers deals stated_total \
             goes_on lacks_currency doubts left_for",
        )],
    ),
];

pub const FROM_A_LINK: &[Kept] = &[
    kept("kept-link-answer", &[("link_checks", "verdict status final_url")]),
    kept(
        "kept-link-check",
        &[
            ("link_checks", "account_id url domain created_at step retry_at node_id"),
            ("deals", "submitted_by link_check_id"),
        ],
    ),
];

pub const OF_OUR_REQUESTS: &[Kept] = &[
    kept("kept-request", &[("requests", "at host_path url reason outcome status")]),
    kept("kept-host", &[("hosts", "host turn held at rest_until wanted")]),
];

pub const FROM_THE_FORM: &[Kept] = &[
    kept("data-domain", &[("owner_requests", "domain typed_domain domain_above")]),
    kept("data-email", &[("owner_requests", "email proved")]),
    kept("data-note", &[("owner_requests", "note note_trust")]),
    kept(
        "data-inquiry",
        &[("owner_requests", "url sender_name source_id deal_id product_id price_digest")],
    ),
    kept("data-language", &[("owner_requests", "language created_at")]),
    kept("data-page-key", &[("owner_requests", "page_key")]),
    kept("data-ip", &[("owner_requests", "ip_hash")]),
    kept(
        "data-state",
        &[("owner_requests", "purpose state blocklisted_at decided_at link_failure reply_failure")],
    ),
    kept("data-token", &[("owner_links", "token_hash request_id expires_at")]),
    kept(
        "data-outbox",
        &[(
            "outbox",
            "recipient language content created_at attempts due_at last_error is_our_trouble",
        )],
    ),
    kept("data-undelivered", &[("undelivered_mail", "recipient failure error failed_at")]),
];

pub const OF_THE_SITE: &[Kept] = &[
    kept(
        "data-list",
        &[
            ("blocklist", "domain blocklisted_at blocklisted_by import_id"),
            ("takedowns", "domain since"),
        ],
    ),
    kept("data-audit", &[("audit_log", "at actor action subject subject_key reason changes undo")]),
    // In short, for the full list below.
    kept("data-accounts", &[]),
];

/// On the privacy notice, with its sentences in `privacy.ftl`.
pub const OF_AN_ACCOUNT: &[Kept] = &[
    kept("account-kept-account", &[("accounts", "email password_hash role language created_at")]),
    kept("account-kept-terms", &[("accounts", "terms_accepted_at")]),
    kept("account-kept-login", &[("sessions", "id_hash account_id data expires_at")]),
    kept("account-kept-ban", &[("accounts", "banned_at")]),
    kept("account-kept-link", &[("account_links", "token_hash email expires_at next_page")]),
    kept(
        "account-kept-deal",
        &[
            (
                "submissions",
                "deal_id typed_url title price previous_price currency voucher_code conditions ends_on \
                 category sent_at product final_product settled hold notified",
            ),
            ("deals", "voucher_code conditions ends_on replaces address_key"),
            ("listed_deals", "is_submitted needs_voucher"),
        ],
    ),
    // The member's side of `FROM_A_LINK`.
    kept("account-kept-check", &[]),
    kept(
        "account-kept-vote",
        &[("votes", "deal_id account_id value merged_from"), ("deals", "score")],
    ),
    kept(
        "account-kept-report",
        &[("reports", "deal_id account_id reason note created_at resolved_at")],
    ),
    kept(
        "account-kept-search",
        &[
            ("saved_searches", "account_id query language created_at due_at mailed_at"),
            ("mailed_deals", "account_id deal_id price mailed_at"),
            ("unsubscribe_links", "token_hash search_id"),
        ],
    ),
    kept(
        "account-kept-watch",
        &[
            (
                "watches",
                "account_id product_id variant_id is_for_one_variant shops max_price currency \
                 known_price known_at language created_at mails",
            ),
            ("watch_links", "token_hash watch_id"),
        ],
    ),
];
