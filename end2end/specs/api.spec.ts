// The API's real answers, held against its own description.

import { Ajv2020 } from "ajv/dist/2020.js";

import type { Site } from "../support/site.ts";
import { expect, test } from "../support/test.ts";

const GTIN = "4006381333931";

interface Description {
  paths: Record<string, { get: { responses: Record<string, { content: Record<string, { schema: object }> }> } }>;
  components: object;
}

/** Gives the answer at an address, having checked it against the schema of its route and status. */
async function described(site: Site) {
  const { paths, components } = (await (await fetch(`${site.url}/api/v1/openapi.json`)).json()) as Description;
  const [ajv, unasked] = [new Ajv2020({ strict: false, validateFormats: false }), new Set(Object.keys(paths))];
  const ask = async (route: string, address: string, status = 200) => {
    const answer = await fetch(new URL(address, site.url));
    const body = await answer.json();
    expect([answer.status, answer.headers.get("access-control-allow-origin")], address).toEqual([status, "*"]);
    const schema = paths[route].get.responses[status].content["application/json"].schema;
    const validate = ajv.compile({ ...schema, components, unevaluatedProperties: false });
    expect(validate(body) ? [] : validate.errors, address).toEqual([]);
    expect(validate({}), "the schema requires its fields").toBe(false);
    unasked.delete(route);
    return body;
  };
  return { ask, unasked };
}

test("every route answers as the description says", async ({ startSite }) => {
  const site = await startSite();
  const lamp = { name: "Desk lamp", price: "20", was: "40", more: { gtin13: GTIN } };
  await site.crawl("api.example", [lamp, { name: "Sofa", price: "90", was: "100" }], ["--country", "IT", "--category", "home"]);
  await site.crawl("plain.example", [{ ...lamp, price: "18", was: "18" }]);
  const { ask, unasked } = await described(site);

  const first = await ask("/api/v1/deals", "/api/v1/deals?country=IT&category=home&verdict=unknown&sort=price&limit=1");
  const second = await ask("/api/v1/deals", first.next);
  expect(first.deals).toMatchObject([{ price: "20.00", previous_price: "40.00", discount_percent: 50, country: "IT" }]);
  expect(second).toMatchObject({ deals: [{ title: "Sofa" }], next: null });
  expect(await ask("/api/v1/deals", "/api/v1/deals?q=lmap&sort=relevance")).toMatchObject({ corrected_q: "lamp" });
  expect(await ask("/api/v1/deals", "/api/v1/deals?limit=201", 422)).toMatchObject({
    parameters: { limit: "Enter a whole number from 1 to 200." },
  });

  expect(await ask("/api/v1/deals/{id}", `/api/v1/deals/${first.deals[0].id}`)).toMatchObject({
    price_history: [{ price: "20.00" }],
    voucher_code: null,
    other_shops: [{ shop: "plain.example", url: "http://plain.example/p/0", price: "18.00", currency: "EUR" }],
  });
  await ask("/api/v1/deals/{id}", "/api/v1/deals/999", 404);
  const found = await ask("/api/v1/products", `/api/v1/products?q=${GTIN}`);
  expect(found).toMatchObject({ products: [{ shop: "plain.example", price: "18.00", deal_id: null }, { deal_id: first.deals[0].id }], next: null });
  const lamps = await ask("/api/v1/products", "/api/v1/products?q=lamp&limit=1");
  expect([...lamps.products, ...(await ask("/api/v1/products", lamps.next)).products]).toHaveLength(2);
  await ask("/api/v1/products", "/api/v1/products?country=nowhere", 422);
  expect(await ask("/api/v1/products/{id}", `/api/v1/products/${first.deals[0].product_id}`)).toMatchObject({
    availability: "in_stock",
    lowest_price: "20.00",
    usual_price: null,
    reductions: [{ deal_id: first.deals[0].id, ended_at: null }],
    other_shops: [{ shop: "plain.example" }],
  });
  await ask("/api/v1/products/{id}", "/api/v1/products/999", 404);
  expect((await ask("/api/v1/shops", "/api/v1/shops")).shops).toMatchObject([{ domain: "api.example", country: "IT", deals: 2 }]);
  expect(await ask("/api/v1/shops/{domain}", "/api/v1/shops/api.example")).toMatchObject({ verdicts: null });
  const { categories } = await ask("/api/v1/categories", "/api/v1/categories");
  expect(categories).toContainEqual(expect.objectContaining({ slug: "home", deals: 2 }));

  const before = await ask("/api/v1/changes", "/api/v1/changes?since=2020-01-01T01:00:00+01:00");
  expect(before.changes).toMatchObject([{ deal: { shop: "api.example" } }, { deal: { shop: "api.example" } }]);
  await site.run(["deals", "take-down", "api.example"]);
  const after = await ask("/api/v1/changes", `/api/v1/changes?since=${before.next_since}`);
  expect(after.changes).toMatchObject([{ deal: null }, { deal: null }]);
  await ask("/api/v1/changes", "/api/v1/changes?since=yesterday", 422);
  await ask("/api/v1/shops/{domain}", "/api/v1/shops/api.example", 404);
  expect([...unasked]).toEqual([]);
});
