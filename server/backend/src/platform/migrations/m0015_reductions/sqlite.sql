-- A walk by id names its index like any other.
CREATE INDEX listed_by_id ON listed_deals (id);
-- The text index has the same deals as before, under the same ids. The vocabulary gets the words of a
-- product's deal from the product.
CREATE TRIGGER deal_listed AFTER INSERT ON listed_deals BEGIN
    INSERT INTO deal_words (rowid, words) VALUES (new.id, new.words);
    INSERT INTO vocabulary SELECT value FROM json_each('["' || replace(trim(new.words), ' ', '","') || '"]')
        WHERE (SELECT product_id FROM deals WHERE deals.id = new.id) IS NULL
            AND substr(value, 1, 3) NOT GLOB '*[0-9]*' ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER deal_reworded AFTER UPDATE OF words ON listed_deals WHEN old.words <> new.words BEGIN
    DELETE FROM deal_words WHERE rowid = old.id;
    INSERT INTO deal_words (rowid, words) VALUES (new.id, new.words);
    INSERT INTO vocabulary SELECT value FROM json_each('["' || replace(trim(new.words), ' ', '","') || '"]')
        WHERE (SELECT product_id FROM deals WHERE deals.id = new.id) IS NULL
            AND substr(value, 1, 3) NOT GLOB '*[0-9]*' ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER deal_unlisted AFTER DELETE ON listed_deals BEGIN
    DELETE FROM deal_words WHERE rowid = old.id;
END;
