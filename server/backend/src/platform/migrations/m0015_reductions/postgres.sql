SELECT setval(pg_get_serial_sequence('reductions', 'id'), max(id)) FROM reductions;
DROP STATISTICS deals_saving, deals_rank, deals_price, deals_department, products_mpn;
CREATE STATISTICS listed_price ON (-price) FROM listed_deals;
CREATE STATISTICS listed_department (mcv) ON category, country FROM listed_deals;
CREATE STATISTICS variants_mpn ON (lower(mpn)) FROM variants;
ALTER TABLE listed_deals ADD COLUMN word_set tsvector
    GENERATED ALWAYS AS (array_to_tsvector(string_to_array(btrim(words), ' '))) STORED;
CREATE INDEX listed_by_words ON listed_deals USING gin (word_set) WITH (gin_pending_list_limit = 256);
CREATE TRIGGER deal_listed AFTER INSERT ON listed_deals FOR EACH ROW EXECUTE FUNCTION learn_words();
CREATE TRIGGER deal_reworded AFTER UPDATE OF words ON listed_deals
    FOR EACH ROW WHEN (old.words <> new.words) EXECUTE FUNCTION learn_words();
