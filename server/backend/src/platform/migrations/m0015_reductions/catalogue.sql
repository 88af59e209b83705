CREATE TABLE rebuilds (name text NOT NULL PRIMARY KEY, version integer NOT NULL, done_to bigint);
ALTER TABLE shops ADD COLUMN version bigint NOT NULL DEFAULT 0;

CREATE TABLE storefronts (id {numbered}, shop_id bigint NOT NULL, country text, currency text);
CREATE INDEX storefronts_by_shop ON storefronts (shop_id);
CREATE TEMPORARY TABLE markets AS
    SELECT id, shop_id, country, (
        SELECT min(known_currency) FROM offers JOIN sources ON sources.id = source_id
        WHERE product_id = products.id AND coalesce(known_country, '') = coalesce(products.country, '')
    ) AS currency FROM products;
INSERT INTO storefronts (shop_id, country, currency)
    SELECT DISTINCT shop_id, country, currency FROM markets ORDER BY shop_id, country, currency;
ALTER TABLE products ADD COLUMN storefront_id bigint NOT NULL DEFAULT 0;
ALTER TABLE products ADD COLUMN merged_into bigint;
DROP INDEX products_by_gtin;
DROP INDEX products_by_mpn;
UPDATE products SET storefront_id = storefronts.id FROM markets JOIN storefronts USING (shop_id)
    WHERE markets.id = products.id AND coalesce(markets.country, '') = coalesce(storefronts.country, '')
        AND coalesce(markets.currency, '') = coalesce(storefronts.currency, '');
DROP TABLE markets;
CREATE INDEX products_merged ON products (merged_into) WHERE merged_into IS NOT NULL;

-- A product that two countries offered has the prices of both in one history, so they are in doubt.
UPDATE prices SET doubted_by = mixed.source_id, until = coalesce(until, since) FROM (
    SELECT product_id, min(source_id) AS source_id FROM offers JOIN sources ON sources.id = source_id
    GROUP BY product_id HAVING min(known_country) <> max(known_country) AND min(price) <> max(price)
) AS mixed WHERE mixed.product_id = prices.product_id AND NOT struck;

-- A product with one named variant had its history under no name.
CREATE TEMPORARY TABLE sole_names (product_id bigint PRIMARY KEY, name text NOT NULL);
INSERT INTO sole_names SELECT product_id, min(variant) FROM offers WHERE variant <> '' AND NOT EXISTS (
    SELECT 1 FROM prices WHERE prices.product_id = offers.product_id AND prices.variant <> '')
    GROUP BY product_id HAVING min(variant) = max(variant);
CREATE TEMPORARY TABLE old_prices AS
    SELECT id, product_id, coalesce(name, variant) AS name, address_key, since, until, price, currency,
        announced, struck, doubted_by,
        -- The read that ended a span saw the next price. Most sources are read daily.
        CASE WHEN until - 86400000000 > since AND EXISTS (
            SELECT 1 FROM prices AS next WHERE next.product_id = prices.product_id
                AND next.variant = prices.variant AND next.since = prices.until
        ) THEN until - 86400000000 ELSE coalesce(until, since) END AS last_read
    FROM prices LEFT JOIN sole_names USING (product_id);
-- Where staff have corrected the currency, the history has the right one.
CREATE TEMPORARY TABLE old_offers AS
    SELECT offers.id, product_id, coalesce(name, offers.variant) AS name, offers.last_seen_at,
        coalesce((
            SELECT min(currency) FROM prices
            WHERE corrections IS NOT NULL AND prices.product_id = products.id AND until IS NULL
        ), currency) AS currency
    FROM offers LEFT JOIN sole_names USING (product_id) JOIN products ON products.id = product_id;
DROP TABLE prices;

CREATE TABLE variants (
    id {numbered},
    product_id bigint NOT NULL REFERENCES products (id) ON DELETE CASCADE,
    name text NOT NULL,
    label text,
    gtin text,
    mpn text,
    condition text,
    pack text,
    currency text,
    since bigint NOT NULL,
    follows bigint,
    corrections text
);
-- As a subquery it gets no index from SQLite, which then scans it once for every product.
CREATE TEMPORARY TABLE found AS
    SELECT product_id, name, currency, min(since) AS since FROM (
        SELECT product_id, name, currency, since FROM old_prices
        UNION ALL SELECT product_id, name, currency, last_seen_at FROM old_offers
    ) AS seen GROUP BY product_id, name, currency;
CREATE INDEX found_by_product ON found (product_id);
INSERT INTO variants (product_id, name, gtin, mpn, condition, currency, since, corrections)
    SELECT products.id, coalesce(found.name, ''),
        CASE WHEN coalesce(found.name, '') IN ('', variant, sole_names.name) THEN gtin END,
        mpn, condition, currency, coalesce(since, first_seen_at), corrections
    FROM products LEFT JOIN found ON found.product_id = products.id
    LEFT JOIN sole_names ON sole_names.product_id = products.id
    ORDER BY products.id, since, found.name;
CREATE INDEX variants_by_product ON variants (product_id);
CREATE INDEX variants_by_gtin ON variants (gtin) WHERE gtin IS NOT NULL;
CREATE INDEX variants_by_mpn ON variants ((lower(mpn))) WHERE mpn IS NOT NULL;

CREATE TABLE prices (
    id {numbered},
    variant_id bigint NOT NULL REFERENCES variants (id) ON DELETE CASCADE,
    address_key text NOT NULL,
    since bigint NOT NULL,
    until bigint,
    last_read bigint NOT NULL,
    price bigint NOT NULL,
    announced boolean NOT NULL,
    is_from_price boolean NOT NULL DEFAULT FALSE,
    sold_out boolean NOT NULL DEFAULT FALSE,
    approved boolean NOT NULL DEFAULT FALSE,
    struck boolean NOT NULL,
    doubted_by bigint,
    read_with bigint
);
INSERT INTO prices (variant_id, address_key, since, until, last_read, price, announced, struck, doubted_by)
    SELECT variants.id, address_key, old_prices.since, until, last_read, price, announced, struck, doubted_by
    FROM old_prices JOIN variants ON variants.product_id = old_prices.product_id
        AND variants.name = old_prices.name
        AND coalesce(variants.currency, '') = coalesce(old_prices.currency, '')
    ORDER BY old_prices.id;
CREATE INDEX prices_by_variant ON prices (variant_id, until);
CREATE INDEX prices_doubted ON prices (doubted_by) WHERE doubted_by IS NOT NULL;

-- Variants that all cost the same shared one history. Each goes on from its present price.
UPDATE variants SET follows = shared.id, since = coalesce(
    (SELECT min(since) FROM prices WHERE variant_id = shared.id AND until IS NULL), variants.since)
    FROM variants AS shared
    WHERE variants.name <> '' AND shared.product_id = variants.product_id AND shared.name = ''
        AND coalesce(shared.currency, '') = coalesce(variants.currency, '')
        AND NOT EXISTS (SELECT 1 FROM prices WHERE variant_id = variants.id);
INSERT INTO prices (variant_id, address_key, since, last_read, price, announced, struck, doubted_by)
    SELECT variants.id, address_key, prices.since, last_read, price, announced, struck, doubted_by
    FROM variants JOIN prices ON variant_id = follows AND until IS NULL ORDER BY variants.id;

ALTER TABLE offers ADD COLUMN variant_id bigint NOT NULL DEFAULT 0;
ALTER TABLE offers ADD COLUMN read_with bigint;
ALTER TABLE offers ADD COLUMN pack text;
ALTER TABLE offers ADD COLUMN condition text;
ALTER TABLE offers ADD COLUMN is_from_price boolean NOT NULL DEFAULT FALSE;
ALTER TABLE offers ADD COLUMN previous_price_kind text NOT NULL DEFAULT 'former';
ALTER TABLE offers ADD COLUMN stated_lowest_price bigint;
ALTER TABLE offers ADD COLUMN delivery_cost bigint;
UPDATE offers SET variant_id = variants.id
    FROM old_offers JOIN variants ON variants.product_id = old_offers.product_id
        AND variants.name = old_offers.name
        AND coalesce(variants.currency, '') = coalesce(old_offers.currency, '')
    WHERE old_offers.id = offers.id;
DROP TABLE found;
DROP TABLE old_offers;
DROP TABLE old_prices;
DROP TABLE sole_names;

CREATE TABLE parted_products (
    product_id bigint NOT NULL REFERENCES products (id) ON DELETE CASCADE,
    other_id bigint NOT NULL REFERENCES products (id) ON DELETE CASCADE,
    PRIMARY KEY (product_id, other_id)
);
CREATE INDEX parted_products_by_other ON parted_products (other_id);
