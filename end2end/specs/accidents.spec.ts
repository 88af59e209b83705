// Two moderators at once, a slow line, a double click, and a phone.

import type { Page } from "@playwright/test";

import { expectAccessible, logIn, open } from "../support/browsing.ts";
import { answer, button, enter, rows, tab, told } from "../support/dashboard.ts";
import type { Site } from "../support/site.ts";
import { expect, test } from "../support/test.ts";

/** Their discounts are so large that they wait for a moderator. */
const absurd = (...names: string[]): { name: string; price: string; was: string }[] => names.map((name) => ({ name, price: "1", was: "900" }));
const titles = async (site: Site): Promise<unknown[]> => (await site.rows("deals")).map(({ title }) => title);

async function colleague(page: Page, site: Site, view: string): Promise<void> {
  await site.addAccount("noa@deals.example", "moderator");
  await logIn(page, site, "noa@deals.example");
  await open(page, `${site.url}/en/moderation${view}`);
}

/** From now on the page learns nothing by itself, until the returned function is called. */
async function stallRefreshes(page: Page): Promise<() => void> {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/moderation/look", async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

test("a double click approves one deal, the list holds still, and the decision can be undone", async ({ page, startSite }) => {
  const site = await startSite();
  await site.crawl("one.example", absurd("Lamp", "Rug", "Vase"));
  await enter(page, site, "/deals");
  const first = (await rows(page).first().locator("h2 a").textContent()) ?? "";
  const place = await rows(page).nth(1).boundingBox();
  await button(rows(page).first(), "Approve").dblclick({ delay: 150 });
  await told(page, "Deal approved");
  await page.mouse.down();
  await page.mouse.up();
  expect(await rows(page).first().boundingBox()).toEqual(place);

  await site.crawl("two.example", absurd("Sofa"));
  await expect(page.locator(".list-news")).toContainText("New rows: 1");
  expect(await rows(page).first().boundingBox()).toEqual(place);
  expect(await titles(site)).toEqual([first]);

  await button(page.locator(".dashboard-message"), "Undo").click();
  await told(page, "Decision undone");
  await expect(rows(page)).toHaveCount(4);
  expect(await titles(site)).toEqual([]);
});

test("a moderator on a slow line is told of a colleague's refusal, singly and in bulk", async ({ page, otherPage, startSite }) => {
  const site = await startSite();
  await site.crawl("one.example", absurd("Lamp", "Rug", "Vase"));
  await enter(page, site, "/deals");
  await colleague(otherPage, site, "/deals");
  const card = (on: Page, name: string): ReturnType<typeof rows> => rows(on).filter({ hasText: name });

  for (const name of ["Lamp", "Rug"]) {
    const release = await stallRefreshes(page);
    await answer(card(otherPage, name), otherPage, "Refuse", { Reason: "A scam" });
    await expect(card(otherPage, name)).toHaveCount(0);
    if (name === "Rug") await page.getByLabel("All on this page").check();
    await button(name === "Rug" ? page.locator(".bulk") : card(page, name), "Approve").click();
    release();
    await told(page, `“${name} · one.example” has changed since you saw it: Decision is now “Refused”; Reason is now “A scam”.`);
  }
  await told(page, "Changed: 1 of 2");
  expect(await titles(site)).toEqual(["Vase"]);
  await otherPage.close();
});

test("of two edits at once both stand, and the log has old and new values", async ({ page, otherPage, startSite }) => {
  const site = await startSite();
  await site.crawl("one.example", [{ name: "Lamp", price: "10", was: "20" }]);
  await enter(page, site, "/deals/published");
  await colleague(otherPage, site, "/deals/published");
  await button(page, "Edit").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Title").fill("Brass lamp");
  await answer(otherPage, otherPage, "Edit", { Price: "12" });
  await told(otherPage, "Deal edited");
  await otherPage.close();

  await button(dialog, "Edit").click();
  await expect(dialog).toContainText("Price is now “12”");
  await expect(dialog.getByLabel("Price", { exact: true })).toHaveValue("12.00");
  await button(dialog, "Edit").click();
  await told(page, "Deal edited");
  expect(await site.rows("deals")).toMatchObject([{ title: "Brass lamp", price: "12.00" }]);

  await open(page, `${site.url}/en/moderation/audit?q=brass`);
  await expect(rows(page)).toContainText(["Title: Lamp → Brass lamp", "Price: 10 → 12"]);
  await rows(page).first().getByRole("link").click();
  await expect(page.locator("h1")).toHaveText("Brass lamp");
});

test("typed settings outlast another view and a colleague's save", async ({ page, otherPage, startSite }) => {
  const site = await startSite();
  const view = `/source/${await site.run(["source", "add", "http://one.example/sale"])}`;
  await enter(page, site, view);
  await colleague(otherPage, site, view);
  await page.getByLabel("Address", { exact: true }).fill("http://one.example/outlet");
  await button(page, "Read by hand").click();
  await told(page, "Save or discard them first");

  await tab(page, "Audit log").click();
  await expect(page.locator("h1")).toHaveText("Audit log");
  await otherPage.getByLabel("Country").fill("IT");
  await button(otherPage, "Save").click();
  await told(otherPage, "Source saved");
  await otherPage.close();
  await page.goBack();
  await expect(page.getByLabel("Address", { exact: true })).toHaveValue("http://one.example/outlet");
  await button(page, "Save").click();
  await expect(page.locator(".editor")).toContainText("Country is now “IT”");
  await expect(page.getByLabel("Country")).toHaveValue("IT");
  await button(page, "Save").click();
  await told(page, "Source saved");
  expect(await site.rows("source", "list")).toMatchObject([{ url: "http://one.example/outlet", country: "IT" }]);
  expect(site.shops.seenBy("one.example")).toEqual([]);
});

test("an import of 10 MB is previewed and taken, and one byte more is refused", async ({ page, startSite }) => {
  test.slow();
  const site = await startSite();
  await enter(page, site, "/list");
  const sheet = ["Domains,,", "Shop name,Shop URL,Note", ...Array.from({ length: 6_000 }, (_, n) => `Shop,s${n}.example,${"x".repeat(1_600)}`)];
  const upload = async (bytes: number): Promise<void> => {
    const buffer = Buffer.from(sheet.join("\n").padEnd(bytes, "x"));
    await page.getByLabel("File").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
    await button(page, "Preview").click();
  };
  const dialog = page.getByRole("dialog");
  await button(page, "Import").click();
  await upload(10_000_001);
  await expect(dialog).toContainText("The limit is 10 MB.");
  await upload(10_000_000);
  await expect(dialog.locator("dd")).toContainText(["Shop URL", "Shop name, Note", "s0.example", "6,000", "6,000"], { timeout: 90_000 });
  expect(await site.rows("blocklist", "list")).toEqual([]);
  await button(dialog, "Import").click();
  await expect(page.locator(".dashboard-message")).toContainText("Taken: 6,000.", { timeout: 90_000 });
});

test.describe("on a phone in Rome", () => {
  test.use({ viewport: { width: 360, height: 740 }, timezoneId: "Europe/Rome", hasTouch: true });

  test("the navigation is one row, no button is cut off, and times are local", async ({ page, startSite }) => {
    const site = await startSite();
    await site.crawl("one.example", absurd("Lamp"));
    await enter(page, site, "", "admin");
    for (const name of ["Deals to review", "Sources", "Audit log", "Administration"]) {
      await tab(page, name).tap();
      await expect(page.locator("h1")).toHaveText(name);
      await expect(rows(page).first()).toContainText(/\d\d:\d\d CES?T/);
      expect((await page.locator(".dashboard-tabs").boundingBox())?.height).toBeLessThan(60);
      const edges = await page.locator(".dashboard button").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().right));
      expect(Math.max(...edges), name).toBeLessThanOrEqual(360);
    }
    await expectAccessible(page);
  });
});
