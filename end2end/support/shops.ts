// Fake shops: one loopback server that answers for every host, and keeps an access log.

import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body?: string;
  /** The answer is held back until this settles. */
  after?: Promise<unknown>;
}

export interface Arrival {
  /** Such as `shop.example/sale?page=2`. */
  address: string;
  headers: IncomingHttpHeaders;
}

export interface Product {
  name: string;
  price: string;
  was: string;
  /** Further properties of the schema.org product. */
  more?: object;
}

export class Shops {
  private readonly log: Arrival[] = [];
  private readonly replies = new Map<string, Reply[]>();
  private readonly server = createServer(async (request, response) => {
    const address = `${request.headers.host}${request.url}`;
    this.log.push({ address, headers: request.headers });
    const queue = this.replies.get(address) ?? [];
    const reply = (queue.length > 1 ? queue.shift() : queue[0]) ?? { status: 404 };
    await reply.after;
    response.writeHead(reply.status ?? 200, { "content-type": "text/html; charset=utf-8", ...reply.headers });
    response.end(reply.body);
  });

  static async start(): Promise<Shops> {
    const shops = new Shops();
    await once(shops.server.listen(0, "127.0.0.1"), "listening");
    return shops;
  }

  get connectTo(): string {
    return `*=127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Answers with each reply in turn, and then with the last for good. Anything else is a 404. */
  serve(address: string, ...replies: Reply[]): void {
    this.replies.set(address, replies);
  }

  /** One host's access log. */
  seenBy(host: string): Arrival[] {
    return this.log.filter(({ address }) => address.startsWith(`${host}/`));
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}

/** A listing whose products are reduced, in euros, as JSON-LD. */
export function listing(products: Product[]): Reply {
  const graph = products.map(({ name, price, was, more }, index) => ({
    "@type": "Product",
    ...more,
    name,
    url: `/p/${index}`,
    image: `/i/${index}.png`,
    offers: {
      "@type": "Offer",
      price,
      priceCurrency: "EUR",
      priceSpecification: { "@type": "UnitPriceSpecification", priceType: "https://schema.org/ListPrice", price: was },
    },
  }));
  const data = JSON.stringify({ "@context": "https://schema.org", "@graph": graph }).replaceAll("<", "\\u003c");
  return { body: `<!doctype html><title>Sale</title><script type="application/ld+json">${data}</script>` };
}
