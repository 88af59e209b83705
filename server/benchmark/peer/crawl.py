"""The peer: reads shops' listings with Scrapy and extruct, and stores their offers in SQLite.

Arguments: a file of first pages, one a line, and the database.
"""

import sqlite3
import sys
import time
from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

import extruct
from scrapy import Request, Spider
from scrapy.crawler import AsyncCrawlerProcess
from scrapy.http import TextResponse
from scrapy.resolver import CachingThreadedResolver
from twisted.internet.defer import Deferred, succeed

# A crawler does not know beforehand which of these a shop uses.
SYNTAXES: list[str] = ["json-ld", "microdata", "opengraph"]

SCHEMA: str = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS deals (
        id INTEGER PRIMARY KEY, url TEXT UNIQUE, title TEXT, image_url TEXT, price INTEGER,
        previous_price INTEGER, currency TEXT, last_seen_at REAL);
    CREATE TABLE IF NOT EXISTS price_history (deal_id INTEGER, since REAL, price INTEGER);
    CREATE INDEX IF NOT EXISTS price_history_by_deal ON price_history (deal_id, since);
    CREATE TRIGGER IF NOT EXISTS added AFTER INSERT ON deals BEGIN
        INSERT INTO price_history VALUES (new.id, new.last_seen_at, new.price);
    END;
    CREATE TRIGGER IF NOT EXISTS repriced AFTER UPDATE ON deals WHEN old.price <> new.price BEGIN
        INSERT INTO price_history VALUES (new.id, new.last_seen_at, new.price);
    END;
"""

STORE: str = """
    INSERT INTO deals (url, title, image_url, price, previous_price, currency, last_seen_at)
    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
    ON CONFLICT (url) DO UPDATE SET title = ?2, image_url = ?3, price = ?4, previous_price = ?5,
        currency = ?6, last_seen_at = ?7
"""

Row = tuple[str, str, str, int, int | None, str, float]


class Loopback(CachingThreadedResolver):
    def getHostByName(self, name: str, timeout: Sequence[int] = ()) -> Deferred[str]:
        return succeed("127.0.0.1")


def thousandths(amount: str) -> int:
    return int(Decimal(amount) * 1000)


def row(product: dict[str, Any]) -> Row:
    offer = product["offers"]
    previous = offer.get("priceSpecification")
    return (
        product["url"],
        product["name"],
        product["image"],
        thousandths(offer["price"]),
        thousandths(previous["price"]) if previous else None,
        offer["priceCurrency"],
        time.time(),
    )


class Shops(Spider):
    name = "shops"
    database: sqlite3.Connection

    def parse(self, response: TextResponse) -> Iterator[Request]:
        # One tree serves extruct and the search for the next page.
        data = extruct.extract(response.selector.root, base_url=response.url, syntaxes=SYNTAXES)
        lists = (block for block in data["json-ld"] if block["@type"] == "ItemList")
        rows = [row(entry["item"]) for block in lists for entry in block["itemListElement"]]
        with self.database:
            self.database.executemany(STORE, rows)
        if next_page := response.xpath("/html/head/link[@rel='next']/@href").get():
            yield response.follow(next_page)


def main(first_pages: Path, database_file: Path) -> None:
    start_urls = first_pages.read_text().split()
    database = sqlite3.connect(database_file)
    database.executescript(SCHEMA)
    process = AsyncCrawlerProcess(
        {
            "ROBOTSTXT_OBEY": True,
            "DOWNLOAD_DELAY": 2,
            "DOWNLOAD_DELAY_JITTER": 0,
            "CONCURRENT_REQUESTS_PER_DOMAIN": 1,
            "CONCURRENT_REQUESTS": 2 * len(start_urls),
            # The default queue looks at every host for each request.
            "SCHEDULER_PRIORITY_QUEUE": "scrapy.pqueues.ScrapyPriorityQueue",
            "TWISTED_DNS_RESOLVER": Loopback,
            "COOKIES_ENABLED": False,
            "HTTPPROXY_ENABLED": False,
            "REMOTE_CONTROL_ENABLED": False,
            "TELNETCONSOLE_ENABLED": False,
            "LOG_LEVEL": "WARNING",
        }
    )
    process.crawl(Shops, start_urls=start_urls, database=database)
    process.start()
    database.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
