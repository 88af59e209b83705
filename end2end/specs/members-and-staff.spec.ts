// The main paths of a member's deal beside the crawl and other members, and of staff's Undo.

import type { Page } from "@playwright/test";

import { expectAccessible, logIn, open } from "../support/browsing.ts";
import { answer, button, enter, rows, told } from "../support/dashboard.ts";
import { CONTACT, type Site } from "../support/site.ts";
import { expect, test } from "../support/test.ts";

const PHONE = { width: 360, height: 740 };

async function send(page: Page, site: Site, email: string, fields: Record<string, string>): Promise<void> {
  await site.addAccount(email, "visitor");
  await logIn(page, site, email);
  const all = new URLSearchParams({ url: "http://shop.example/lamp", ...fields });
  await open(page, `${site.url}/en/submit?${all}`);
  await button(page, "Send the deal").click();
  await expect(page.locator(".submission")).toContainText("Waiting for a moderator");
}

test("a voucher for a product that we know is filled in, marked, filtered and voted on", async ({ page, startSite }) => {
  const site = await startSite();
  await site.crawl("known.example", [{ name: "Steel kettle", price: "20", was: "30" }], ["--category", "home"]);
  site.shops.serve("known.example/p/0", { body: "A kettle" });
  const requests = site.shops.seenBy("known.example").length;
  await enter(page, site, "");
  await page.setViewportSize(PHONE);
  await open(page, `${site.url}/en/submit`);
  await page.getByLabel("Address").fill("http://known.example/p/0");
  await expect(page.getByLabel("Title")).toHaveValue("Steel kettle");
  await expect(page.getByLabel("Category")).not.toHaveValue("");
  await expect(page.locator(".known-product")).toContainText("The shop asked €20.00");
  await expect(page.locator(".known-product svg")).toBeVisible();
  expect(site.shops.seenBy("known.example")).toHaveLength(requests);

  const lastDay = new Date(Date.now() + 31 * 86_400_000).toISOString().slice(0, 10);
  await page.getByLabel("Or pick it").fill(lastDay);
  await expect(page.getByLabel("Last day")).toHaveValue(lastDay);
  await page.getByLabel("Price", { exact: true }).fill("18");
  await page.getByLabel("Voucher code").fill("TEN");
  await page.getByLabel("Category").selectOption("food");
  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue("Steel kettle");
  await expect(page.getByLabel("Last day")).toHaveValue(lastDay);
  await expectAccessible(page);
  await button(page, "Send the deal").click();
  await page.getByRole("link", { name: "See it on the site" }).click();
  await expect(page.locator(".deal")).toContainText(/€18\.00\s+with a voucher code.*The shop asked €20\.00/s);
  await expect(page.locator(".deal .picture img")).toHaveAttribute("src", "http://known.example/i/0.png");

  await open(page, `${site.url}/en/categories/food?voucher=true`);
  const card = page.locator(".card");
  await expect(card).toContainText("with a voucher code");
  await button(card, "Good deal").click();
  await expect(card.locator(".score")).toHaveText("Score: 1");
  await open(page, `${site.url}/en`);
  await expect(card).toHaveCount(2);
  await expect(card.locator("[aria-pressed=true]")).toHaveCount(1);
  await expectAccessible(page);
});

test("a cheaper deal replaces a member's only after review, and theirs returns whole", async ({ page, otherPage, startSite }) => {
  const site = await startSite();
  site.shops.serve("shop.example/lamp", { body: "A lamp" });
  await send(page, site, "ana@deals.example", { title: "Her lamp", price: "10", voucher_code: "TEN" });
  const hers = page.url();
  await enter(otherPage, site, "/deals");
  await button(rows(otherPage), "Approve").click();
  await told(otherPage, "Deal approved. “Her lamp”: It is in the lists.");

  await send(page, site, "bo@deals.example", { title: "His lamp", price: "9.99" });
  await open(otherPage, `${site.url}/en/moderation/deals`);
  await expect(rows(otherPage)).toContainText("It replaces deal 1, whose member is told.");
  await button(rows(otherPage), "Approve").click();
  await told(otherPage, "“Her lamp”: Deal 2 has the same address");
  await logIn(page, site, "ana@deals.example");
  await open(page, hers);
  await expect(page.locator(".submission")).toContainText(/Replaced.*Voucher code\s*TEN/s);

  await button(otherPage.locator(".dashboard-message"), "Undo").click();
  await told(otherPage, "“Her lamp”: It is in the lists.");
  await open(page, hers);
  await button(page, "Withdraw").click();
  await expect(page.getByText("You withdrew this deal.")).toBeVisible();
  expect(await site.rows("deals")).toEqual([]);
  await button(page, "Undo the withdrawal").click();
  await expect(page.getByText("Everyone can see this deal now")).toBeVisible();
  expect(await site.rows("deals")).toMatchObject([{ title: "Her lamp", needs_voucher: true }]);

  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByLabel("Price", { exact: true }).fill("0");
  await button(page, "Send the change").click();
  await expect(page.locator(".change")).toContainText(/Waiting for a moderator.*€0\.00/s);
  await open(otherPage, `${site.url}/en/moderation/deal/1`);
  await answer(rows(otherPage), otherPage, "Refuse", { Reason: "The code is spent" });
  await expect(page.locator(".submission")).toContainText(new RegExp(`The code is spent.*write to ${CONTACT}`, "s"));
  await expectAccessible(page);
  const mailed = async () => (await site.mail.to("ana@deals.example")).at(-1)?.Text;
  await expect.poll(mailed, { timeout: 60_000 }).toMatch(/The code is spent.*The ground is.*A person made the decision.*go to court/s);
});

test("on a phone a crawled deal's page says what an edit did, and the audit log undoes it", async ({ page, startSite }) => {
  const site = await startSite();
  await site.crawl("shop.example", [{ name: "Lamp", price: "20", was: "30" }]);
  await page.setViewportSize(PHONE);
  await enter(page, site, "/deal/1");
  await expect(page.getByRole("banner").getByRole("link", { name: "Moderation" })).toBeInViewport({ ratio: 1 });
  const card = page.locator(".queue");
  await expect(card).toContainText("It is in the lists.");
  await answer(card, page, "Edit", { "Previous price": "" });
  await told(page, "Deal edited. Still on offer: yes → no.");
  await expect(card).toContainText("It has ended");
  await expectAccessible(page);
  await button(page, "Close this message").click();
  await expect(page.locator(".dashboard-message")).toBeEmpty();

  await site.run(["source", "edit", "1", "--selector", "price=.now"]);
  await site.run(["deals", "take-down", "other.example"]);
  await site.run(["deals", "restore", "other.example"]);
  await open(page, `${site.url}/en/moderation/audit`);
  await expect(page.locator("tbody")).toContainText("Price selector “.now”");
  await expect(page.locator("tbody")).not.toContainText(/[{}]|\d\dT\d\d:/);
  await expect(page.getByRole("link", { name: "other.example" })).toHaveCount(0);
  await button(page.locator("tbody"), "Undo").click();
  await told(page, "“Lamp”: It is in the lists.");
});

for (const scripts of [true, false]) {
  test.describe(`${scripts ? "with" : "without"} JavaScript`, () => {
    test.use({ javaScriptEnabled: scripts });

    test("the address typed to log in goes along to a forgotten password", async ({ page, site }) => {
      await open(page, `${site.url}/en/login`, scripts);
      await page.locator("#login-email").fill("ana@deals.example");
      await page.getByText("Forgot your password?").filter({ visible: true }).click();
      await expect(page.locator("#link-email")).toHaveValue("ana@deals.example");
      expect(page.url()).not.toContain("ana");
    });
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a vote on one card changes no other", async ({ page, startSite }) => {
    const site = await startSite();
    await site.crawl("shop.example", ["Lamp", "Rug"].map((name) => ({ name, price: "20", was: "30" })));
    await site.addAccount("ana@deals.example", "visitor");
    await logIn(page, site, "ana@deals.example");
    await page.goto(`${site.url}/en`);
    await button(page.locator(".card", { hasText: "Rug" }), "Good deal").click();
    await expect(page.locator(".card .score")).toHaveText(["Score: 1", "Score: 0"]);
  });
});
