"""Reads the product pages with extruct and price-parser; prints the prices and the CPU time."""

import gzip
import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import extruct
from price_parser import Price

SYNTAXES: list[str] = ["json-ld", "microdata", "opengraph"]
PRICE_KEYS: tuple[str, ...] = ("price", "lowPrice", "product:price:amount", "og:price:amount")


def stated_prices(value: object) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from stated_prices(item)
    elif isinstance(value, dict):
        for key in PRICE_KEYS:
            if isinstance(value.get(key), (str, int, float)):
                yield str(value[key])
        yield from stated_prices(list(value.values()))


def price(body: bytes, url: str) -> str | None:
    data = extruct.extract(body, base_url=url, syntaxes=SYNTAXES, uniform=True, errors="ignore")
    for text in stated_prices([data.get(syntax) for syntax in SYNTAXES]):
        amount = Price.fromstring(text).amount
        if amount:
            return str(amount)
    return None


def main(data: Path) -> None:
    folder = data / "products"
    labels = [json.loads(line) for line in (folder / "labels.jsonl").read_text().splitlines()]
    pages = [(gzip.decompress((folder / it["file"]).read_bytes()), it["url"]) for it in labels]
    start = time.process_time()
    prices = [price(body, url) for body, url in pages]
    json.dump({"cpu_seconds": time.process_time() - start, "prices": prices}, sys.stdout)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
