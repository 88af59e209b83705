ALTER TABLE votes ADD COLUMN merged_from bigint;
ALTER TABLE deals ADD COLUMN reduction_id bigint;
ALTER TABLE deals ADD COLUMN variant_id bigint;
ALTER TABLE deals ADD COLUMN only_for text;
ALTER TABLE deals ADD COLUMN is_from_price boolean NOT NULL DEFAULT FALSE;
ALTER TABLE deals ADD COLUMN previous_price_kind text NOT NULL DEFAULT 'former';
ALTER TABLE deals ADD COLUMN stated_lowest_price bigint;
ALTER TABLE deals ADD COLUMN delivery_cost bigint;
ALTER TABLE deals ADD COLUMN reduced_since bigint;
ALTER TABLE deals ADD COLUMN ended_at bigint NOT NULL DEFAULT 9223372036854775807;
ALTER TABLE deals ADD COLUMN verdict_on_record text;
ALTER TABLE deals ADD COLUMN approved_price bigint;

-- An ended deal followed its product's later prices, so its verdict is about none of its own.
UPDATE deals SET reduction_id = deals.id,
    variant_id = coalesce(
        (SELECT max(variants.id) FROM variants WHERE variants.product_id = products.id
            AND name = products.variant AND coalesce(variants.currency, '') = coalesce(deals.currency, '')),
        (SELECT max(variants.id) FROM variants WHERE variants.product_id = products.id
            AND coalesce(variants.currency, '') = coalesce(deals.currency, '')),
        (SELECT max(variants.id) FROM variants WHERE variants.product_id = products.id)),
    ended_at = CASE WHEN on_sale THEN ended_at WHEN updated_at > deals.last_seen_at THEN updated_at
        ELSE deals.last_seen_at END,
    verdict_on_record = CASE WHEN on_sale THEN verdict END,
    approved_price = CASE WHEN review = 'accepted' AND (stated_discount > 90000 OR computed_discount > 90000)
        THEN price END
    FROM products WHERE products.id = deals.product_id;
CREATE INDEX deals_by_product ON deals (product_id) WHERE product_id IS NOT NULL;
CREATE INDEX deals_on_record ON deals (shop, ended_at, verdict_on_record)
    WHERE verdict_on_record IS NOT NULL AND review = 'accepted' AND merged_into IS NULL AND NOT taken_down;

CREATE TABLE reductions (
    id {numbered},
    product_id bigint NOT NULL REFERENCES products (id) ON DELETE CASCADE,
    variant_id bigint NOT NULL,
    is_latest boolean NOT NULL,
    began_at bigint NOT NULL,
    left_at bigint,
    is_over boolean NOT NULL,
    verdicts text NOT NULL
);
INSERT INTO reductions
    SELECT id, product_id, variant_id, TRUE, coalesce(published_at, first_seen_at),
        CASE WHEN NOT on_sale THEN ended_at END, NOT on_sale, '[]'
    FROM deals WHERE reduction_id IS NOT NULL ORDER BY id;
CREATE INDEX reductions_by_product ON reductions (product_id, is_latest);

-- A fall that was not mailed because of its verdict does not become news by another verdict.
UPDATE watches SET known_price = deals.price FROM deals
    WHERE deals.id = deal_id AND max_price IS NULL AND deals.price < known_price
        AND verdict IN ('no_saving', 'usual_price');

ALTER TABLE products DROP COLUMN variant;
ALTER TABLE products DROP COLUMN country;
ALTER TABLE products DROP COLUMN corrections;
