"""The peer: reads shops' listings with Scrapy and extruct, and stores their offers in SQLite.

Arguments: a file of first pages, one a line, and the database.
"""

import sqlite3
import sys
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

import extruct
from scrapy import Request, Spider
from scrapy.crawler import AsyncCrawlerProcess
from scrapy.http import Response, TextResponse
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
    CREATE TABLE IF NOT EXISTS pages (url TEXT PRIMARY KEY, etag TEXT, next_page TEXT);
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
    handle_httpstatus_list = [304]
    database: sqlite3.Connection

    async def start(self) -> AsyncIterator[Request]:
        for url in self.start_urls:
            yield self.request(url)

    def request(self, url: str) -> Request:
        """Sends the validator itself. Scrapy's own cache would store each page and parse it again."""
        known = self.database.execute("SELECT etag, next_page FROM pages WHERE url = ?", [url])
        etag, next_page = known.fetchone() or (None, None)
        headers = {"If-None-Match": etag} if etag else {}
        return Request(url, headers=headers, cb_kwargs={"next_page": next_page})

    def parse(self, response: Response, next_page: str | None) -> Iterator[Request]:
        if response.status != 304 and isinstance(response, TextResponse):
            next_page = self.store(response)
        if next_page:
            yield self.request(next_page)

    def store(self, response: TextResponse) -> str | None:
        """Returns the address of the next page."""
        # One tree serves extruct and the search for the next page.
        data = extruct.extract(response.selector.root, base_url=response.url, syntaxes=SYNTAXES)
        lists = (block for block in data["json-ld"] if block["@type"] == "ItemList")
        rows = [row(entry["item"]) for block in lists for entry in block["itemListElement"]]
        link = response.xpath("/html/head/link[@rel='next']/@href").get()
        next_page = response.urljoin(link) if link else None
        with self.database:
            self.database.executemany(STORE, rows)
            if etag := response.headers.get("ETag"):
                page = [response.url, etag.decode(), next_page]
                self.database.execute("INSERT OR REPLACE INTO pages VALUES (?, ?, ?)", page)
        return next_page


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
