// The manual's limits, each at its figure and just past it, through the routes that the forms use.

import type { APIRequestContext } from "@playwright/test";

import { PASSWORD, type Site } from "../support/site.ts";
import { expect, test } from "../support/test.ts";

type Fields = Record<string, string>;
type Post = (route: string, form: Fields) => Promise<number>;

const text = (length: number): string => "é".repeat(length);
const address = (name: string, bytes: number): string => `http://shop.example/${name}`.padEnd(bytes, "x");

async function loggedIn(request: APIRequestContext, site: Site): Promise<Post> {
  const post: Post = async (route, form) => (await request.post(`${site.url}/api/${route}`, { form, headers: { origin: site.url } })).status();
  await site.addAccount("mia@deals.example", "moderator");
  expect(await post("login", { email: "mia@deals.example", password: PASSWORD })).toBe(200);
  return post;
}

test("a text is taken at its limit and refused one character later", async ({ request, startSite }) => {
  const site = await startSite();
  await site.crawl("shop.example", [{ name: "Lamp", price: "10", was: "20" }]);
  const post = await loggedIn(request, site);
  const deal = (name: string, fields: Fields): Fields => ({ url: address(name, 0), title: "Rug", price: "1", currency: "EUR", ...fields });
  const limits: [string, number, (size: number) => Fields][] = [
    ["deals/submit", 200, (size) => deal("a", { title: text(size) })],
    ["deals/submit", 40, (size) => deal("b", { voucher_code: text(size) })],
    ["deals/submit", 300, (size) => deal("c", { conditions: text(size) })],
    ["deals/submit", 4_000, (size) => deal("", { url: address("d", size) })],
    ["deals/report", 1_000, (size) => ({ deal: "1", reason: "other", note: text(size) })],
    ["blocklist/request", 2_000, (size) => ({ domain: "a.example", email: "ana@a.example", note: text(size), language: "en" })],
    ["robots/test", 600_000, (size) => ({ robots: "#".repeat(size), address: "https://a.example/" })],
    ["moderation/act", 80, (size) => ({ action: "source.add", "fields[url]": "b.example", "fields[shop_name]": text(size) })],
    ["moderation/act", 10_000_000, (size) => ({ action: "blocklist.import", "fields[pasted]": "c.example".padEnd(size, "\n") })],
    ["account/change-password", 256, (size) => ({ password: PASSWORD, new_password: text(size) })],
  ];
  for (const [route, most, form] of limits) {
    expect([await post(route, form(most + 1)), await post(route, form(most))], `${route} at ${most}`).toEqual([422, 200]);
  }
  const password = (size: number): Promise<number> => post("account/change-password", { password: text(256), new_password: text(size) });
  expect([await password(7), await password(8)]).toEqual([422, 200]);

  const found = async (query: Fields): Promise<boolean> => (await request.get(`${site.url}/api/v1/deals`, { params: query })).ok();
  const queries = [{ q: text(300) }, { q: text(301) }, { limit: "200" }, { limit: "201" }];
  expect(await Promise.all(queries.map(found))).toEqual([true, false, true, false]);
});

test("a form is taken up to its size and its number of fields", async ({ site }) => {
  const login = async (more: Fields): Promise<number> => (await site.post("/api/login", { email: "a@b.example", password: "x", ...more })).status;
  const padding = (bytes: number): Fields => ({ next: "x".repeat(bytes - "email=a%40b.example&password=x&next=".length) });
  const fields = (count: number): Fields => Object.fromEntries(Array.from({ length: count - 2 }, (_, n) => [`f${n}`, ""]));
  expect([await login(padding(4_000_000)), await login(padding(4_000_001))]).toEqual([401, 413]);
  expect([await login(fields(2_000)), await login(fields(2_001))]).toEqual([401, 413]);
});

test("a member gets the last of what is counted, and no more", async ({ request, startSite }) => {
  const site = await startSite();
  await site.crawl("shop.example", Array.from({ length: 101 }, (_, n) => ({ name: `Lamp ${n}`, price: "10", was: "20" })));
  const post = await loggedIn(request, site);
  const limits: [string, number, number, (number: number) => Fields][] = [
    ["deals/submit", 20, 429, (n) => ({ url: `http://s${n}.example/rug`, title: "Rug", price: "1", currency: "EUR" })],
    ["deals/report", 20, 429, (n) => ({ deal: String(n), reason: "spam" })],
    ["searches/save", 30, 409, (n) => ({ q: `lamp${n}`, language: "en" })],
    ["watches/save", 100, 409, (n) => ({ deal: String(n), language: "en" })],
    ["account/link", 5, 429, () => ({ email: "new@deals.example", purpose: "sign_up" })],
  ];
  for (const [route, most, refusal, form] of limits) {
    const statuses = [];
    for (let number = 1; number <= most + 1; number++) statuses.push(await post(route, form(number)));
    expect(statuses, route).toEqual([...Array<number>(most).fill(200), refusal]);
  }
});
