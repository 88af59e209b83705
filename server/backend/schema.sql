-- The tables as the migrations leave them on SQLite, grouped by the module that writes them. This file
-- is for reading, and nothing runs it. PostgreSQL has the same tables and columns, but for its text
-- indexes. Times are microseconds since 1970, and amounts of money are thousandths.
--
-- A test compares the file with a new database. After a migration, write it anew with
--     DEALSFORME_TEST_WRITE_SCHEMA=1 cargo test -p backend --test backend schema_file

-- platform ----------------------------------------------------------------------------------------

CREATE TABLE jobs (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    kind text NOT NULL,
    payload text NOT NULL,
    run_at integer NOT NULL,
    attempts integer NOT NULL,
    node_id integer,
    FOREIGN KEY (node_id) REFERENCES nodes (id) ON DELETE SET NULL
);
CREATE INDEX jobs_by_node ON jobs (node_id) WHERE node_id IS NOT NULL;
CREATE UNIQUE INDEX jobs_by_payload ON jobs (kind, payload);
CREATE INDEX jobs_due ON jobs (kind, run_at, id) WHERE node_id IS NULL;

CREATE TABLE nodes (
    id integer NOT NULL PRIMARY KEY,
    beat integer NOT NULL
);

CREATE TABLE outbox (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    recipient text NOT NULL,
    language text NOT NULL,
    content text NOT NULL,
    created_at integer NOT NULL,
    attempts integer NOT NULL,
    due_at integer NOT NULL,
    last_error text,
    is_our_trouble boolean NOT NULL DEFAULT FALSE
);
CREATE INDEX outbox_by_due_at ON outbox (due_at);
CREATE INDEX outbox_by_recipient ON outbox (recipient);

CREATE TABLE undelivered_mail (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    recipient text NOT NULL,
    failure text NOT NULL,
    error text NOT NULL,
    failed_at integer NOT NULL
);

CREATE TABLE rebuilds (
    name text NOT NULL PRIMARY KEY,
    version integer NOT NULL,
    done_to integer
);

CREATE TABLE site_facts (
    name text NOT NULL PRIMARY KEY,
    value text
);

CREATE TABLE write_probe (
    filler text NOT NULL
);

CREATE TABLE seaql_migrations (
    version varchar NOT NULL PRIMARY KEY,
    applied_at integer NOT NULL
);

-- audit -------------------------------------------------------------------------------------------

CREATE TABLE audit_log (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    at integer NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    reason text,
    subject_key text,
    changes text,
    undo text
);

-- blocklist ---------------------------------------------------------------------------------------

CREATE TABLE blocklist (
    domain text NOT NULL PRIMARY KEY,
    blocklisted_at integer NOT NULL,
    blocklisted_by text NOT NULL,
    import_id integer
);
CREATE INDEX blocklist_by_import ON blocklist (import_id) WHERE import_id IS NOT NULL;

CREATE TABLE unfinished_imports (
    id integer NOT NULL PRIMARY KEY,
    node_id integer,
    FOREIGN KEY (node_id) REFERENCES nodes (id) ON DELETE SET NULL
);

-- catalogue ---------------------------------------------------------------------------------------

CREATE TABLE shops (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    domain text NOT NULL UNIQUE,
    ignored_parameters text NOT NULL,
    name text,
    country text,
    currency text,
    version integer NOT NULL DEFAULT 0
);

CREATE TABLE storefronts (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    shop_id integer NOT NULL,
    country text,
    currency text
);
CREATE INDEX storefronts_by_shop ON storefronts (shop_id);

CREATE TABLE products (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    shop_id integer NOT NULL,
    seller text NOT NULL,
    url text NOT NULL,
    title text NOT NULL,
    image_url text,
    brand text,
    gtin text,
    mpn text,
    sku text,
    group_id text,
    condition text,
    category text,
    first_seen_at integer NOT NULL,
    last_seen_at integer NOT NULL,
    due_at integer,
    recheck_at integer,
    own_category text,
    source_category text,
    storefront_id integer NOT NULL DEFAULT 0,
    merged_into integer
);
CREATE INDEX products_due ON products (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX products_merged ON products (merged_into) WHERE merged_into IS NOT NULL;
CREATE INDEX products_to_recheck ON products (shop_id, recheck_at) WHERE recheck_at IS NOT NULL;

CREATE TABLE product_keys (
    key text NOT NULL,
    product_id integer NOT NULL,
    url text,
    by_staff boolean NOT NULL,
    PRIMARY KEY (key, product_id),
    FOREIGN KEY (product_id) REFERENCES products (id) ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX product_keys_by_product ON product_keys (product_id);

CREATE TABLE parted_products (
    product_id integer NOT NULL REFERENCES products (id) ON DELETE CASCADE,
    other_id integer NOT NULL REFERENCES products (id) ON DELETE CASCADE,
    PRIMARY KEY (product_id, other_id)
);
CREATE INDEX parted_products_by_other ON parted_products (other_id);

CREATE TABLE variants (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    product_id integer NOT NULL REFERENCES products (id) ON DELETE CASCADE,
    name text NOT NULL,
    label text,
    gtin text,
    mpn text,
    condition text,
    pack text,
    currency text,
    since integer NOT NULL,
    follows integer,
    corrections text
);
CREATE INDEX variants_by_gtin ON variants (gtin) WHERE gtin IS NOT NULL;
CREATE INDEX variants_by_mpn ON variants ((lower(mpn))) WHERE mpn IS NOT NULL;
CREATE INDEX variants_by_product ON variants (product_id);

CREATE TABLE prices (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    variant_id integer NOT NULL REFERENCES variants (id) ON DELETE CASCADE,
    address_key text NOT NULL,
    since integer NOT NULL,
    until integer,
    last_read integer NOT NULL,
    price integer NOT NULL,
    announced boolean NOT NULL,
    is_from_price boolean NOT NULL DEFAULT FALSE,
    sold_out boolean NOT NULL DEFAULT FALSE,
    approved boolean NOT NULL DEFAULT FALSE,
    struck boolean NOT NULL,
    doubted_by integer,
    read_with integer
);
CREATE INDEX prices_by_variant ON prices (variant_id, until);
CREATE INDEX prices_doubted ON prices (doubted_by) WHERE doubted_by IS NOT NULL;

CREATE TABLE reductions (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    product_id integer NOT NULL REFERENCES products (id) ON DELETE CASCADE,
    variant_id integer NOT NULL,
    is_latest boolean NOT NULL,
    began_at integer NOT NULL,
    left_at integer,
    is_over boolean NOT NULL,
    verdicts text NOT NULL
);
CREATE INDEX reductions_by_product ON reductions (product_id, is_latest);

CREATE TABLE pages (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    source_id integer NOT NULL,
    key text NOT NULL,
    read_id integer NOT NULL,
    seen_at integer NOT NULL,
    expires_at integer NOT NULL,
    fingerprint integer,
    products text NOT NULL,
    validated_url text,
    etag text,
    last_modified text,
    content_hash integer,
    next_page text,
    incomplete_offers text NOT NULL,
    read_error text,
    summary text,
    parsed_at integer,
    reader_version text,
    url text,
    role text NOT NULL DEFAULT 'list',
    section text NOT NULL DEFAULT '',
    due_at integer,
    is_sale boolean NOT NULL DEFAULT FALSE,
    depth integer NOT NULL DEFAULT 0,
    idle_reads integer NOT NULL DEFAULT 0,
    asked_product integer,
    card_price integer,
    disagrees boolean,
    FOREIGN KEY (source_id) REFERENCES sources (id) ON DELETE CASCADE
);
CREATE INDEX pages_by_product ON pages (source_id, asked_product) WHERE asked_product IS NOT NULL;
CREATE INDEX pages_by_section ON pages (source_id, section) WHERE role = 'list';
CREATE UNIQUE INDEX pages_by_source ON pages (source_id, key);
CREATE INDEX pages_due ON pages (source_id, due_at) WHERE due_at IS NOT NULL;

CREATE TABLE offers (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    product_id integer NOT NULL,
    source_id integer NOT NULL,
    page_id integer,
    digest integer NOT NULL,
    variant text NOT NULL,
    url text NOT NULL,
    title text NOT NULL,
    image_url text,
    price integer NOT NULL,
    previous_price integer,
    currency text,
    stated_discount integer,
    sold_out boolean NOT NULL,
    sale_price integer,
    regular_price integer,
    sale_starts_at integer,
    sale_ends_at integer,
    last_seen_at integer NOT NULL,
    expires_at integer NOT NULL,
    passes_missed integer NOT NULL,
    outdated_at integer,
    variant_id integer NOT NULL DEFAULT 0,
    read_with integer,
    pack text,
    condition text,
    is_from_price boolean NOT NULL DEFAULT FALSE,
    previous_price_kind text NOT NULL DEFAULT 'former',
    stated_lowest_price integer,
    delivery_cost integer,
    FOREIGN KEY (product_id) REFERENCES products (id) ON DELETE CASCADE
);
CREATE INDEX offers_by_page ON offers (page_id) WHERE page_id IS NOT NULL;
CREATE INDEX offers_by_product ON offers (product_id);
CREATE INDEX offers_off_page ON offers (source_id) WHERE page_id IS NULL;

-- deals -------------------------------------------------------------------------------------------

CREATE TABLE deals (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    url text NOT NULL,
    host_path text NOT NULL,
    shop text NOT NULL,
    title text NOT NULL,
    words text NOT NULL,
    image_url text,
    price integer NOT NULL,
    previous_price integer,
    currency text,
    stated_discount integer,
    computed_discount integer,
    on_sale boolean NOT NULL,
    expired boolean NOT NULL,
    taken_down boolean NOT NULL,
    review text NOT NULL,
    review_note text,
    first_seen_at integer NOT NULL,
    published_at integer,
    last_seen_at integer NOT NULL,
    expires_at integer NOT NULL,
    source_id integer,
    submitted_by integer,
    link_check_id integer,
    score integer NOT NULL DEFAULT 0,
    product_id integer,
    merged_into integer,
    verdict text NOT NULL DEFAULT 'unknown',
    lowest_prior_price integer,
    is_old_news boolean NOT NULL DEFAULT FALSE,
    category text,
    country text,
    family integer,
    updated_at integer NOT NULL DEFAULT 0,
    fell_at integer,
    voucher_code text,
    conditions text,
    ends_on text,
    replaces integer,
    address_key text,
    reduction_id integer,
    variant_id integer,
    only_for text,
    is_from_price boolean NOT NULL DEFAULT FALSE,
    previous_price_kind text NOT NULL DEFAULT 'former',
    stated_lowest_price integer,
    delivery_cost integer,
    reduced_since integer,
    ended_at integer NOT NULL DEFAULT 9223372036854775807,
    verdict_on_record text,
    approved_price integer,
    is_missed boolean NOT NULL DEFAULT FALSE,
    is_disputed boolean NOT NULL DEFAULT FALSE,
    FOREIGN KEY (source_id) REFERENCES sources (id) ON DELETE SET NULL,
    FOREIGN KEY (link_check_id) REFERENCES link_checks (id) ON DELETE SET NULL
);
CREATE INDEX deals_by_address ON deals (address_key) WHERE address_key IS NOT NULL;
CREATE INDEX deals_by_host ON deals (host_path);
CREATE INDEX deals_by_id ON deals (id)
    WHERE on_sale AND NOT expired AND NOT taken_down AND review = 'accepted';
CREATE INDEX deals_by_link_check ON deals (link_check_id) WHERE link_check_id IS NOT NULL;
CREATE INDEX deals_by_product ON deals (product_id) WHERE product_id IS NOT NULL;
CREATE INDEX deals_by_submitter ON deals (submitted_by, id) WHERE submitted_by IS NOT NULL;
CREATE INDEX deals_by_update ON deals ((CASE WHEN updated_at > published_at THEN updated_at ELSE published_at END), id)
    WHERE published_at IS NOT NULL;
CREATE INDEX deals_changing ON deals (replaces) WHERE replaces IS NOT NULL;
CREATE INDEX deals_expired ON deals (id) WHERE expired AND on_sale;
CREATE INDEX deals_merged ON deals (merged_into) WHERE merged_into IS NOT NULL;
CREATE INDEX deals_of_members ON deals (shop, address_key)
    WHERE address_key IS NOT NULL AND NOT expired;
CREATE INDEX deals_on_record ON deals (shop, ended_at, verdict_on_record)
    WHERE verdict_on_record IS NOT NULL AND review = 'accepted' AND merged_into IS NULL AND NOT taken_down;
CREATE INDEX deals_refused ON deals (id) WHERE review = 'refused';
CREATE INDEX deals_waiting ON deals (id) WHERE review = 'waiting' AND on_sale AND NOT expired;

CREATE TABLE submissions (
    deal_id integer NOT NULL PRIMARY KEY,
    product text NOT NULL,
    final_product text,
    settled boolean NOT NULL,
    hold text,
    typed_url text,
    notified text,
    title text NOT NULL DEFAULT '',
    price integer NOT NULL DEFAULT 0,
    previous_price integer,
    currency text,
    voucher_code text,
    conditions text,
    ends_on text,
    category text,
    sent_at integer NOT NULL DEFAULT 0,
    FOREIGN KEY (deal_id) REFERENCES deals (id) ON DELETE CASCADE
);
CREATE INDEX submissions_by_final_product ON submissions (final_product);
CREATE INDEX submissions_by_product ON submissions (product);
CREATE INDEX submissions_unsettled ON submissions (deal_id) WHERE NOT settled;

CREATE TABLE listed_deals (
    id integer NOT NULL PRIMARY KEY REFERENCES deals (id) ON DELETE CASCADE,
    shop text NOT NULL,
    title text NOT NULL,
    words text NOT NULL,
    family integer,
    category text,
    country text,
    currency text,
    price integer NOT NULL,
    verdict text NOT NULL,
    saving integer NOT NULL,
    rank integer NOT NULL,
    heat integer NOT NULL,
    published_at integer NOT NULL,
    expires_at integer NOT NULL,
    news_at integer NOT NULL,
    is_submitted boolean NOT NULL DEFAULT FALSE,
    needs_voucher boolean NOT NULL DEFAULT FALSE
);
CREATE INDEX listed_by_category ON listed_deals (category, country);
CREATE INDEX listed_by_country ON listed_deals (country, published_at, id);
CREATE INDEX listed_by_currency ON listed_deals (currency, published_at, id);
CREATE INDEX listed_by_family ON listed_deals (family);
CREATE INDEX listed_by_heat ON listed_deals (heat, id, (-price), currency, shop, country, category, verdict, saving);
CREATE INDEX listed_by_id ON listed_deals (id);
CREATE INDEX listed_by_news ON listed_deals (news_at);
CREATE INDEX listed_by_price ON listed_deals ((-price), id, currency, shop, country, category, verdict);
CREATE INDEX listed_by_rank ON listed_deals (rank, id, (-price), currency, shop, country, category, verdict, saving);
CREATE INDEX listed_by_saving ON listed_deals (saving, id, (-price), currency, shop, country, category, verdict);
CREATE INDEX listed_by_shop ON listed_deals (shop, published_at, id, verdict);
CREATE INDEX listed_by_time ON listed_deals (published_at, id, (-price), currency, shop, country, category, verdict, saving);
CREATE INDEX listed_by_verdict ON listed_deals (verdict, published_at, id);
CREATE INDEX listed_submitted_by_heat ON listed_deals (heat, id) WHERE is_submitted;
CREATE INDEX listed_submitted_by_rank ON listed_deals (rank, id) WHERE is_submitted;
CREATE INDEX listed_with_voucher ON listed_deals (id) WHERE needs_voucher;
CREATE TRIGGER deal_listed AFTER INSERT ON listed_deals BEGIN
    INSERT INTO deal_words (rowid, words) VALUES (new.id, new.words);
    INSERT INTO vocabulary SELECT value FROM json_each('["' || replace(trim(new.words), ' ', '","') || '"]') WHERE (SELECT product_id FROM deals WHERE deals.id = new.id) IS NULL AND substr(value, 1, 3) NOT GLOB '*[0-9]*' ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER deal_reworded AFTER UPDATE OF words ON listed_deals WHEN old.words <> new.words BEGIN
    DELETE FROM deal_words WHERE rowid = old.id;
    INSERT INTO deal_words (rowid, words) VALUES (new.id, new.words);
    INSERT INTO vocabulary SELECT value FROM json_each('["' || replace(trim(new.words), ' ', '","') || '"]') WHERE (SELECT product_id FROM deals WHERE deals.id = new.id) IS NULL AND substr(value, 1, 3) NOT GLOB '*[0-9]*' ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER deal_unlisted AFTER DELETE ON listed_deals BEGIN
    DELETE FROM deal_words WHERE rowid = old.id;
END;

CREATE TABLE votes (
    deal_id integer NOT NULL,
    account_id integer NOT NULL,
    value integer NOT NULL,
    merged_from integer,
    PRIMARY KEY (deal_id, account_id),
    FOREIGN KEY (deal_id) REFERENCES deals (id) ON DELETE CASCADE,
    FOREIGN KEY (account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE INDEX votes_by_account ON votes (account_id);
CREATE TRIGGER vote_cast AFTER INSERT ON votes BEGIN
    UPDATE deals SET score = (SELECT coalesce(sum(value), 0) FROM votes WHERE deal_id = deals.id) WHERE id = new.deal_id;
END;
CREATE TRIGGER vote_withdrawn AFTER DELETE ON votes BEGIN
    UPDATE deals SET score = (SELECT coalesce(sum(value), 0) FROM votes WHERE deal_id = deals.id) WHERE id = old.deal_id;
END;

CREATE TABLE reports (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    deal_id integer NOT NULL,
    account_id integer NOT NULL,
    reason text NOT NULL,
    note text,
    created_at integer NOT NULL,
    resolved_at integer,
    FOREIGN KEY (deal_id) REFERENCES deals (id) ON DELETE CASCADE,
    FOREIGN KEY (account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE INDEX reports_by_account ON reports (account_id, created_at);
CREATE INDEX reports_by_deal ON reports (deal_id);
CREATE INDEX reports_open ON reports (deal_id, account_id) WHERE resolved_at IS NULL;

CREATE TABLE price_reviews (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    deal_id integer NOT NULL,
    request_id integer NOT NULL,
    asked_at integer NOT NULL,
    outcome text,
    decided_at integer
);
CREATE INDEX price_reviews_by_deal ON price_reviews (deal_id);

CREATE TABLE takedowns (
    domain text NOT NULL PRIMARY KEY,
    since integer NOT NULL
);

CREATE TABLE mailed_deals (
    account_id integer NOT NULL,
    deal_id integer NOT NULL,
    price integer NOT NULL,
    mailed_at integer NOT NULL,
    PRIMARY KEY (account_id, deal_id, price),
    FOREIGN KEY (account_id) REFERENCES accounts (id) ON DELETE CASCADE,
    FOREIGN KEY (deal_id) REFERENCES deals (id) ON DELETE CASCADE
);
CREATE INDEX mailed_deals_by_deal ON mailed_deals (deal_id);

CREATE VIRTUAL TABLE deal_words USING fts5(words, content = '', contentless_delete = 1, detail = none, tokenize = ascii);

CREATE TABLE product_search (
    id integer NOT NULL PRIMARY KEY REFERENCES products (id) ON DELETE CASCADE,
    title text NOT NULL,
    words text NOT NULL
);
CREATE TRIGGER product_indexed AFTER INSERT ON product_search BEGIN
    INSERT INTO product_words (rowid, words) VALUES (new.id, new.words);
    INSERT INTO vocabulary SELECT value FROM json_each('["' || replace(trim(new.words), ' ', '","') || '"]') WHERE substr(value, 1, 3) NOT GLOB '*[0-9]*' ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER product_reworded AFTER UPDATE OF words ON product_search WHEN old.words <> new.words BEGIN
    DELETE FROM product_words WHERE rowid = old.id;
    INSERT INTO product_words (rowid, words) VALUES (new.id, new.words);
    INSERT INTO vocabulary SELECT value FROM json_each('["' || replace(trim(new.words), ' ', '","') || '"]') WHERE substr(value, 1, 3) NOT GLOB '*[0-9]*' ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER product_unindexed AFTER DELETE ON product_search BEGIN
    DELETE FROM product_words WHERE rowid = old.id;
END;

CREATE VIRTUAL TABLE product_words USING fts5(words, content = '', contentless_delete = 1, detail = none, tokenize = ascii);

CREATE TABLE vocabulary (
    word text NOT NULL PRIMARY KEY
) WITHOUT ROWID;

-- crawl -------------------------------------------------------------------------------------------

CREATE TABLE sources (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    url text NOT NULL UNIQUE,
    host text NOT NULL,
    domain text NOT NULL,
    schedule text NOT NULL,
    time_zone text NOT NULL,
    language text,
    selectors text NOT NULL,
    state text NOT NULL,
    added_at integer NOT NULL,
    approved_at integer,
    due_at integer,
    node_id integer,
    shop_name text,
    country text,
    currency text,
    category text,
    stated_shop text,
    known_country text,
    known_currency text,
    is_brought_forward boolean NOT NULL DEFAULT FALSE,
    kind text NOT NULL DEFAULT 'listing',
    method text,
    excluded_sections text NOT NULL DEFAULT '[]',
    seller text,
    pass_read_id integer NOT NULL DEFAULT 0,
    layout text,
    FOREIGN KEY (node_id) REFERENCES nodes (id) ON DELETE SET NULL
);
CREATE INDEX sources_by_domain ON sources (domain);
CREATE INDEX sources_by_node ON sources (node_id, host);
CREATE INDEX sources_due ON sources (state, due_at);

CREATE TABLE reads (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    source_id integer NOT NULL,
    by_hand boolean NOT NULL,
    started_at integer NOT NULL,
    ended_at integer,
    outcome text,
    status integer,
    pages integer NOT NULL,
    offers integer NOT NULL,
    deals integer NOT NULL,
    stated_total integer,
    goes_on boolean NOT NULL DEFAULT FALSE,
    lacks_currency boolean NOT NULL DEFAULT FALSE,
    doubts text,
    left_for text,
    FOREIGN KEY (source_id) REFERENCES sources (id) ON DELETE CASCADE
);
CREATE INDEX reads_by_source ON reads (source_id, id);
CREATE INDEX reads_by_time ON reads (ended_at);

CREATE TABLE link_checks (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    account_id integer,
    url text NOT NULL,
    domain text NOT NULL,
    created_at integer NOT NULL,
    step text NOT NULL,
    retry_at integer,
    verdict text,
    status integer,
    final_url text,
    node_id integer,
    FOREIGN KEY (node_id) REFERENCES nodes (id) ON DELETE SET NULL
);
CREATE INDEX link_checks_by_account ON link_checks (account_id, created_at);
CREATE INDEX link_checks_by_domain ON link_checks (domain, created_at);
CREATE INDEX link_checks_open ON link_checks (node_id) WHERE verdict IS NULL;

CREATE TABLE hosts (
    host text NOT NULL PRIMARY KEY,
    turn integer NOT NULL,
    held boolean NOT NULL,
    at integer NOT NULL,
    rest_until integer,
    wanted boolean NOT NULL
);

CREATE TABLE robots_copies (
    origin text NOT NULL PRIMARY KEY,
    host text NOT NULL,
    fetched_at integer NOT NULL,
    crawl_delay integer,
    closure text,
    body blob NOT NULL
);
CREATE INDEX robots_copies_by_host ON robots_copies (host);

CREATE TABLE requests (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    at integer NOT NULL,
    host_path text NOT NULL,
    url text NOT NULL,
    reason text NOT NULL,
    outcome text NOT NULL,
    status integer
);
CREATE INDEX requests_by_host ON requests (host_path, id);
CREATE INDEX requests_by_time ON requests (at);
CREATE INDEX requests_for_links ON requests (host_path, at) WHERE reason = 'link_check';

CREATE TABLE signing_keys (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    seed blob NOT NULL,
    signs_from integer NOT NULL,
    listed_until integer
);

CREATE TABLE pause (
    since integer NOT NULL,
    after_restore boolean NOT NULL DEFAULT FALSE
);

-- members -----------------------------------------------------------------------------------------

CREATE TABLE accounts (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    email text NOT NULL UNIQUE,
    password_hash text NOT NULL,
    role text NOT NULL,
    language text NOT NULL,
    created_at integer NOT NULL,
    banned_at integer,
    terms_accepted_at integer
);

CREATE TABLE sessions (
    id_hash text NOT NULL PRIMARY KEY,
    account_id integer,
    data text NOT NULL,
    expires_at integer NOT NULL,
    FOREIGN KEY (account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE INDEX sessions_by_account_id ON sessions (account_id);
CREATE INDEX sessions_by_expires_at ON sessions (expires_at);

CREATE TABLE account_links (
    token_hash text NOT NULL PRIMARY KEY,
    email text NOT NULL,
    expires_at integer NOT NULL,
    next_page text
);
CREATE INDEX account_links_by_email ON account_links (email);
CREATE INDEX account_links_by_expiry ON account_links (expires_at);

CREATE TABLE setup_links (
    token_hash text NOT NULL PRIMARY KEY,
    expires_at integer NOT NULL
);

CREATE TABLE saved_searches (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    account_id integer NOT NULL,
    query text NOT NULL,
    language text NOT NULL,
    created_at integer NOT NULL,
    due_at integer,
    mailed_at integer,
    FOREIGN KEY (account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE UNIQUE INDEX saved_searches_by_account ON saved_searches (account_id, query);
CREATE INDEX saved_searches_due ON saved_searches (due_at);

CREATE TABLE unsubscribe_links (
    token_hash text NOT NULL PRIMARY KEY,
    search_id integer NOT NULL,
    FOREIGN KEY (search_id) REFERENCES saved_searches (id) ON DELETE CASCADE
);
CREATE INDEX unsubscribe_links_by_search ON unsubscribe_links (search_id);

CREATE TABLE watches (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    account_id integer NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    product_id integer NOT NULL REFERENCES products (id) ON DELETE CASCADE,
    variant_id integer NOT NULL,
    is_for_one_variant boolean NOT NULL DEFAULT FALSE,
    shops text NOT NULL DEFAULT '',
    max_price integer,
    currency text,
    known_price integer,
    known_at integer,
    language text NOT NULL,
    created_at integer NOT NULL,
    mails boolean NOT NULL
);
CREATE INDEX watches_by_account ON watches (account_id);
CREATE INDEX watches_by_product ON watches (product_id);

CREATE TABLE watch_links (
    token_hash text NOT NULL PRIMARY KEY,
    watch_id integer NOT NULL REFERENCES watches (id) ON DELETE CASCADE
);
CREATE INDEX watch_links_by_watch ON watch_links (watch_id);

-- owners ------------------------------------------------------------------------------------------

CREATE TABLE owner_requests (
    id integer NOT NULL PRIMARY KEY AUTOINCREMENT,
    purpose text NOT NULL,
    domain text NOT NULL,
    domain_above text NOT NULL,
    email text NOT NULL,
    proved boolean NOT NULL,
    note text,
    note_trust text,
    language text NOT NULL,
    created_at integer NOT NULL,
    ip_hash text NOT NULL,
    state text NOT NULL,
    blocklisted_at integer,
    decided_at integer,
    typed_domain text,
    page_key text,
    link_failure text,
    reply_failure text,
    url text,
    sender_name text,
    source_id integer,
    deal_id integer,
    product_id integer,
    price_digest text
);
CREATE INDEX owner_requests_by_created_at ON owner_requests (created_at);
CREATE INDEX owner_requests_by_state ON owner_requests (state);
CREATE INDEX owner_requests_undecided ON owner_requests (id) WHERE decided_at IS NULL;

CREATE TABLE owner_links (
    token_hash text NOT NULL PRIMARY KEY,
    request_id integer NOT NULL,
    expires_at integer NOT NULL,
    FOREIGN KEY (request_id) REFERENCES owner_requests (id) ON DELETE CASCADE
);
CREATE INDEX owner_links_by_request_id ON owner_links (request_id);

-- staff -------------------------------------------------------------------------------------------

CREATE TABLE reply_templates (
    decision text NOT NULL,
    language text NOT NULL,
    text text NOT NULL,
    PRIMARY KEY (decision, language)
);

-- operations --------------------------------------------------------------------------------------

CREATE TABLE notices (
    kind text NOT NULL PRIMARY KEY,
    sent_at integer NOT NULL
);
