CREATE TABLE listed_deals (
    id {key} NOT NULL PRIMARY KEY REFERENCES deals (id) ON DELETE CASCADE,
    shop text NOT NULL,
    title text NOT NULL,
    words text NOT NULL,
    family bigint,
    category text,
    country text,
    currency text,
    price bigint NOT NULL,
    verdict text NOT NULL,
    saving bigint NOT NULL,
    rank bigint NOT NULL,
    heat bigint NOT NULL,
    published_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    news_at bigint NOT NULL
);
-- With the ranks of 0.2.0, so that the lists are whole from the first request on.
INSERT INTO listed_deals
    SELECT id, shop, title, words, family, category, country, currency, price, verdict, saving,
        (CASE WHEN verdict IN ('no_saving', 'usual_price') THEN
                CASE WHEN currency IS NOT NULL AND claim >= 10000 THEN 1 ELSE 0 END
            WHEN currency IS NULL OR saving < 10000 THEN 2
            WHEN verdict = 'real' THEN 4 ELSE 3 END) * 100000000000000000 + 10000000000000000
            + published + score * 86400000000
            + CASE WHEN verdict = 'real' THEN saving * 14400000
                ELSE (CASE WHEN saving < 30000 THEN saving ELSE 30000 END) * 3600000
                    + id % 1200 * 743 % 1200 * 60000000 END
            - CASE WHEN image_url IS NULL THEN 172800000000 ELSE 0 END,
        published + score * 43200000000, published, expires_at,
        CASE WHEN fell_at > published THEN fell_at ELSE published END
    FROM (
        SELECT deals.*, coalesce(published_at, first_seen_at) AS published,
            coalesce(stated_discount, computed_discount) AS claim,
            coalesce(CASE verdict
                WHEN 'real' THEN 1000 * CAST(round(
                    100.0 * (lowest_prior_price - price) / nullif(lowest_prior_price, 0)) AS bigint)
                WHEN 'unknown' THEN coalesce(stated_discount, computed_discount) END, 0) AS saving
        FROM deals WHERE on_sale AND NOT expired AND NOT taken_down AND review = 'accepted'
    ) AS shown ORDER BY id;

-- Each order's index ends in what the filters test, so that a walk along it skips deals without
-- reading them.
CREATE INDEX listed_by_time ON listed_deals
    (published_at, id, (-price), currency, shop, country, category, verdict, saving);
CREATE INDEX listed_by_rank ON listed_deals
    (rank, id, (-price), currency, shop, country, category, verdict, saving);
CREATE INDEX listed_by_heat ON listed_deals
    (heat, id, (-price), currency, shop, country, category, verdict, saving);
CREATE INDEX listed_by_saving ON listed_deals
    (saving, id, (-price), currency, shop, country, category, verdict);
CREATE INDEX listed_by_price ON listed_deals ((-price), id, currency, shop, country, category, verdict);
CREATE INDEX listed_by_shop ON listed_deals (shop, published_at, id, verdict);
CREATE INDEX listed_by_currency ON listed_deals (currency, published_at, id);
CREATE INDEX listed_by_country ON listed_deals (country, published_at, id);
CREATE INDEX listed_by_category ON listed_deals (category, country);
CREATE INDEX listed_by_verdict ON listed_deals (verdict, published_at, id);
CREATE INDEX listed_by_family ON listed_deals (family);
CREATE INDEX listed_by_news ON listed_deals (news_at);
