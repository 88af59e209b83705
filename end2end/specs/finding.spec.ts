import type { Page } from "@playwright/test";

import { expectAccessible, hydrated, logIn, open } from "../support/browsing.ts";
import type { Site } from "../support/site.ts";
import { expect, test } from "../support/test.ts";
import { LANGUAGES, translator } from "../support/translator.ts";

const say = translator("en");
const HOSTILE = `"><img src=x onerror=alert(1)></title></script>]]> &amp; <b>lamp`;
const PRODUCTS = [
  { name: "Caffè & crème", price: "1234.50", was: "1500" },
  { name: "Desk lamp", price: "20", was: "40" },
  { name: "Floor lamp", price: "90", was: "100" },
];

interface Listed {
  deals: { id: number; title: string; image_url: string | null }[];
}

async function api(site: Site, query: string): Promise<Listed> {
  return (await (await fetch(`${site.url}/api/v1/deals?${query}`)).json()) as Listed;
}

/** The path of a shop's best deal, below the language. */
async function bestOf(site: Site, shop: string): Promise<string> {
  return `/deals/${(await api(site, `shop=${shop}&sort=saving`)).deals[0]?.id}`;
}

/** The texts that `selector` finds, by a parser that refuses any error in the XML. */
async function inXml(page: Page, address: string, selector: string): Promise<string[]> {
  const xml = await (await fetch(address)).text();
  return page.evaluate(
    ({ xml, selector }) => {
      const document = new DOMParser().parseFromString(xml, "application/xml");
      if (document.querySelector("parsererror")) throw new Error(`not well-formed: ${xml}`);
      return [...document.querySelectorAll(selector)].map((node) => node.getAttribute("href") ?? node.textContent);
    },
    { xml, selector },
  );
}

for (const scripts of [true, false]) {
  test.describe(`${scripts ? "with" : "without"} JavaScript`, () => {
    test.use({ javaScriptEnabled: scripts });
    const own = scripts ? "scripted" : "plain";

    test("search, filters and order live in the address", async ({ page, site }) => {
      const [say, shop] = [translator("it"), `${own}-search.example`];
      await site.crawl(shop, PRODUCTS);
      await open(page, `${site.url}/it?shop=${shop}`, scripts);
      const [titles, box] = [page.locator(".card h2"), page.getByRole("searchbox")];
      const order = (sort: string) => page.getByRole("link", { name: say(`sort-${sort}`), exact: true }).click();
      await box.fill("CAFFE & creme");
      await box.press("Enter");
      await expect(titles).toHaveText(["Caffè & crème"]);
      await expect(page.locator(".card .prices")).toContainText(/1\.?234,50\s€/);
      await order("saving");
      await expect(page).toHaveURL(`${site.url}/it?q=CAFFE+%26+creme&shop=${shop}&sort=saving`);

      await box.fill("lamp");
      await box.press("Enter");
      await expect(titles).toHaveText(["Desk lamp", "Floor lamp"]);
      const least = page.getByLabel(say("search-min-price"));
      const openFilters = async () => {
        if (!(await least.isVisible())) await page.locator(".search summary").click();
      };
      await openFilters();
      await least.fill("20,01 €");
      await least.press("Enter");
      await expect(titles).toHaveText(["Floor lamp"]);
      await openFilters();
      await least.fill("tanto");
      await least.press("Enter");
      await expect(page.getByText(say("search-invalid"))).toBeVisible();
      await expect(least).toHaveAttribute("aria-invalid", "true");
      await expect(least).toHaveValue("tanto");
      await page.goBack();
      await expect(titles).toHaveText(["Floor lamp"]);

      // On going back, a browser may restore what was last typed.
      await openFilters();
      await least.fill("");
      await box.fill("sofa");
      await box.press("Enter");
      await expect(page.getByText(say("deals-unmatched-title"))).toBeVisible();
      await openFilters();
      await page.getByRole("link", { name: say("search-clear") }).click();
      await expect(box).toHaveValue("");
    });

    test("a long list goes on page by page", async ({ page, site }) => {
      const many = Array.from({ length: 63 }, (_, n) => ({ name: `Cup ${n}`, price: `${20 + n}`, was: "100" }));
      await site.crawl(`${own}-many.example`, many);
      await open(page, `${site.url}/en?shop=${own}-many.example&sort=saving`, scripts);
      await expect(page.locator(".card")).toHaveCount(60);
      await page.getByRole("link", { name: say("deals-more") }).click();
      await expect(page.locator(".card h2")).toHaveText(["Cup 60", "Cup 61", "Cup 62"]);
    });

    test("a member votes and reports", async ({ page, site }) => {
      const [shop, email] = [`${own}-votes.example`, `${own}-voter@mail.example`];
      await Promise.all([site.crawl(shop, PRODUCTS), site.addAccount(email, "visitor")]);
      await logIn(page, site, email);
      await open(page, `${site.url}/en?shop=${shop}`, scripts);
      await page.getByRole("link", { name: "Floor lamp" }).click();
      await expect(page.locator(".discounts")).toContainText(say("basis-unknown"));
      for (const [vote, score] of [["down", -1], ["down", 0], ["up", 1]] as const) {
        await page.getByRole("button", { name: say(`vote-${vote}`) }).click();
        await expect(page.locator(".votes .score")).toHaveText(`Score: ${score}`);
      }
      await expect(page.getByRole("button", { pressed: true })).toContainText(say("vote-up"));

      await page.getByText(say("report-title")).click();
      await page.getByLabel(say("report-reason")).selectOption("other");
      await page.getByRole("button", { name: say("report-button") }).click();
      await expect(page.getByText(say("field-error-missing"))).toBeVisible();
      await expect(page.getByLabel(say("report-reason"))).toHaveValue("other");
      await page.getByLabel(say("report-note")).fill("It is a table lamp.");
      await page.getByRole("button", { name: say("report-button") }).click();
      await expect(page.getByText(say("report-thanks"))).toBeVisible();

      await open(page, `${site.url}/en?shop=${shop}&sort=hot`, scripts);
      await expect(page.locator(".card").first()).toContainText(/Floor lamp.*Score:\s*1/);
    });

    test("a saved search mails a digest that can be stopped in both ways", async ({ page, site }) => {
      const [shop, email] = [`${own}-digest.example`, `${own}-reader@mail.example`];
      await site.addAccount(email, "visitor");
      await logIn(page, site, email);
      await open(page, `${site.url}/en?q=lamp&shop=${shop}`, scripts);
      await page.getByRole("button", { name: say("searches-save") }).click();
      await expect(page.locator(".saved a")).toHaveText(`“lamp”, at ${shop}`);
      await site.crawl(shop, PRODUCTS);
      const mail = await site.mail.received(email);
      expect(mail.Subject).toBe(`2 new deals: “lamp”, at ${shop}`);

      const oneClick = (await site.mail.headers(mail))["List-Unsubscribe"]?.[0]?.slice(1, -1) ?? "";
      const expectMail = async (state: string): Promise<void> => {
        await open(page, `${site.url}/en/searches`, scripts);
        await expect(page.locator(".saved .hint")).toHaveText(say(state));
      };
      await open(page, oneClick, scripts);
      await expect(page.getByRole("button", { name: say("unsubscribe-button") })).toBeVisible();
      await expectMail("alerts-mails");
      const body = new URLSearchParams({ "List-Unsubscribe": "One-Click" });
      expect((await fetch(`${oneClick}x`, { method: "POST", body })).status).toBe(404);
      expect((await fetch(oneClick, { method: "POST", body, redirect: "manual" })).status).toBe(200);
      await expectMail("alerts-silent");
      await page.getByRole("button", { name: say("alerts-resume_mail") }).click();
      await expect(page.locator(".saved .hint")).toHaveText(say("alerts-mails"));

      await open(page, /\S+\/en\/unsubscribe\S+/.exec(mail.Text)?.[0] ?? "", scripts);
      await page.getByRole("button", { name: say("unsubscribe-button") }).click();
      await expect(page.getByRole("status")).toContainText(`“lamp”, at ${shop}`);
      await expectMail("alerts-silent");
      await page.getByRole("button", { name: say("alerts-delete") }).click();
      await expect(page.getByText(say("searches-empty"))).toBeVisible();
    });
  });
}

test("every page is accessible in every language on a phone", async ({ page, site }) => {
  test.slow();
  await Promise.all([site.crawl("axe.example", PRODUCTS), site.addAccount("axe@mail.example", "visitor")]);
  await logIn(page, site, "axe@mail.example");
  const form = { query: "q=lamp&max_price=50" };
  await page.request.post(`${site.url}/api/searches/save`, { form, headers: { origin: site.url } });
  const deal = await bestOf(site, "axe.example");
  await page.setViewportSize({ width: 360, height: 740 });
  const pages = LANGUAGES.flatMap((language) => [`/${language}?shop=axe.example`, `/${language}${deal}`]);
  for (const path of [...pages, "/fr/searches", "/es/unsubscribe", "/it?min_price=x", "/en?q=nothing"]) {
    await open(page, site.url + path);
    for (const summary of await page.locator(".deal summary").all()) await summary.click();
    await expectAccessible(page);
  }
});

test("a hostile title stays text in list, page, preview, feed and API", async ({ page, site }) => {
  await site.crawl("hostile.example", [{ name: HOSTILE.replaceAll("&", "&amp;").replaceAll("<", "&lt;"), price: "10", was: "20" }]);
  const title = (await api(site, "shop=hostile.example")).deals[0]?.title ?? "";
  expect(title).toContain("<img src=x onerror=alert(1)></title></script>");

  await open(page, `${site.url}/en?${new URLSearchParams({ q: title })}`);
  await expect(page.getByRole("searchbox")).toHaveValue(title);
  await expect(page).toHaveTitle(`Deals: “${title}” · dealsforme`);
  await page.getByRole("link", { name: title }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await page.reload();
  await hydrated(page);
  await expect(page).toHaveTitle(`${title} · dealsforme`);
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute("content", title);
  await expect(page.locator('img[src="x"], b')).toHaveCount(0);
  expect(await inXml(page, `${site.url}/en/feed.atom?shop=hostile.example`, "entry > title")).toEqual([title]);
  const [summary] = await inXml(page, `${site.url}/en/feed.atom?shop=hostile.example`, "entry > summary");
  expect(summary).toMatch(/Not verified\..* Shop says: €10\.00 instead of €20\.00, −50%/);
});

test("once a shop is listed its pictures leave page, preview, feed and API", async ({ page, site }) => {
  await site.crawl("shy.example", PRODUCTS.slice(0, 1));
  const deal = `${site.url}/en${await bestOf(site, "shy.example")}`;
  const addresses = [deal, `${site.url}/en/feed.atom?shop=shy.example`, `${site.url}/api/v1/deals?shop=shy.example`];
  const pictured = () =>
    Promise.all(addresses.map(async (address) => (await (await fetch(address)).text()).includes("/i/0.png")));
  await open(page, deal);
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute("content", "http://shy.example/i/0.png");
  await expect(page.locator('link[rel="canonical"]')).toHaveAttribute("href", `${deal}-caffe-creme`);
  expect(await pictured()).toEqual([true, true, true]);
  await site.run(["blocklist", "add", "shy.example"]);
  expect(await pictured()).toEqual([false, false, false]);
});

test("robots.txt leads through the sitemap to each deal, and a withdrawn one is a 404", async ({ page, site }) => {
  await site.crawl("map.example", PRODUCTS);
  const deal = `${site.url}/fr${await bestOf(site, "map.example")}-desk-lamp`;
  const index = /^Sitemap: (\S+)$/m.exec(await (await fetch(`${site.url}/robots.txt`)).text())?.[1] ?? "";
  const mapped = async (): Promise<string[]> => {
    const parts = await inXml(page, index, "sitemap > loc");
    return (await Promise.all(parts.map((part) => inXml(page, part, "url > loc")))).flat();
  };
  expect(await mapped()).toEqual(expect.arrayContaining([deal, `${site.url}/it/bot`]));

  await site.run(["deals", "take-down", "map.example"]);
  expect(await mapped()).not.toContain(deal);
  for (const address of [deal, `${site.url}/fr/deals/lamp`]) {
    expect((await page.goto(address))?.status()).toBe(404);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(translator("fr")("not-found-title"));
  }
});
