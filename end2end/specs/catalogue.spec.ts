// What visitors are told of a price's past, and how staff put the catalogue right.

import type { Page } from "@playwright/test";

import { expectAccessible, hydrated, logIn, open } from "../support/browsing.ts";
import { answer, told } from "../support/dashboard.ts";
import { listing, type Product } from "../support/shops.ts";
import type { Site } from "../support/site.ts";
import { expect, test } from "../support/test.ts";

const STAFF = "mia@deals.example";

/** Has the source at `host/sale` read at once, with these products. */
async function readAgain(site: Site, source: string, host: string, products: Product[]): Promise<void> {
  site.shops.serve(`${host}/sale`, listing(products));
  for (const command of [["source", "pause", source], ["source", "approve", source], ["tick"]]) await site.run(command);
}

async function dealOf(site: Site, title: string): Promise<number> {
  return Number((await site.rows("deals")).find((deal) => deal.title === title)?.id);
}

const row = (page: Page, text: string) => page.locator("[data-row]", { hasText: text });

test("a deal's page says only what is known, and staff strike a misread price", async ({ page, startSite }) => {
  test.slow();
  const site = await startSite();
  const other = { name: "Rug", price: "30", was: "40" };
  const source = await site.crawl("chart.example", [other, { name: "Sofa", price: "49.99", was: "49.99" }]);
  const read = (...sofa: Product[]) => readAgain(site, source, "chart.example", [other, ...sofa]);
  await read({ name: "Sofa", price: "260", was: "260" });
  await read();
  await read({ name: "Sofa", price: "190", was: "260" });

  const deal = await dealOf(site, "Sofa");
  await open(page, `${site.url}/en/deals/${deal}`);
  await expect(page.locator(".discounts .figure")).toHaveText(["−27%", "No saving"]);
  await expect(page.getByText("Where the line breaks")).toBeVisible();
  await expect(page.locator(".history .legend li")).toHaveText([/^Start of the reduction: /, "The 30 days before it", /^Their lowest price: €49\.99, last seen /]);
  await expect(page.locator(".chart :is(.began, .look-back, .prior, .prior-read)")).toHaveCount(4);
  await expect(page.locator(".history td:last-child")).toHaveText(["€190.00", "Not known", "€260.00", "€49.99"]);

  await site.addAccount(STAFF, "moderator");
  await logIn(page, site, STAFF);
  await open(page, `${site.url}/en/moderation/deals/published`);
  await page.getByRole("link", { name: `Prices and addresses of deal ${deal}` }).click();
  await answer(row(page, "€49.99"), page, "Strike");
  await told(page, "Price struck");
  await expect(row(page, "€49.99")).toContainText("Struck");
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);

  await open(page, `${site.url}/en/deals/${deal}`);
  await expect(page.locator(".discounts .figure")).toHaveText(["−27%", "Not verified"]);
  await expect(page.getByRole("img", { name: /between €190\.00 and €260\.00/ })).toBeVisible();
  const fields = await (await fetch(`${site.url}/api/v1/deals/${deal}`)).json();
  expect(fields).toMatchObject({ verdict: "unknown", price_history: [{ price: "260.00" }, { price: "190.00" }] });
  expect((await fetch(`${site.url}/api/v1/deals/999`)).status).toBe(404);
});

test("staff see a merge's effect, make it, undo it, and split an address off again", async ({ page, startSite }) => {
  const site = await startSite();
  await site.crawl("twins.example", [{ name: "Lamp", price: "20", was: "40" }, { name: "Light", price: "25", was: "40" }]);
  const [lamp, light] = [await dealOf(site, "Lamp"), await dealOf(site, "Light")];
  await site.addAccount(STAFF, "moderator");
  await logIn(page, site, STAFF);
  await open(page, `${site.url}/en/moderation/deal/${light}`);
  await answer(page, page, "Merge with another deal", { "The other deal": "999" });
  await expect(page.getByRole("dialog")).toContainText("No deal from a source has this number");
  await page.getByRole("dialog").getByLabel("The other deal").fill(`${site.url}/en/deals/${lamp}`);
  await page.keyboard.press("Enter");
  await expect(page.locator("h1")).toHaveText("Merge two deals");
  await expect(page.locator("[data-row]")).toHaveText([/Light.*€25\.00/, /Lamp.*€20\.00/, /Lamp.*€20\.00/]);
  expect(await site.rows("deals")).toHaveLength(2);
  await expectAccessible(page);
  const merge = async () => {
    await open(page, `${site.url}/en/moderation/merge/${light}-${lamp}`);
    await page.getByRole("button", { name: "Merge", exact: true }).click();
    await told(page, "Deals merged");
    await expect(page.locator("h1")).toHaveText("Lamp");
  };
  await merge();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect.poll(async () => (await site.rows("deals")).length).toBe(2);
  await merge();

  const old = await fetch(`${site.url}/it/deals/${light}`, { redirect: "manual", headers: { accept: "text/html" } });
  expect(old.headers.get("location")).toBe(`/it/deals/${lamp}`);
  await page.goto(`${site.url}/en/deals/${light}`);
  await hydrated(page);
  await expect(page).toHaveURL(`${site.url}/en/deals/${lamp}`);

  await open(page, `${site.url}/en/moderation/deal/${lamp}`);
  await answer(row(page, "/p/1"), page, "Split off");
  await told(page, "Address split off");
  expect([await dealOf(site, "Lamp"), await dealOf(site, "Light")]).toEqual([lamp, light]);
});
