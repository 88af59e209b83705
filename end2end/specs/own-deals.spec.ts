// What a member can do with a deal once it is sent, and what becomes of a draft when the login ends.

import type { Page } from "@playwright/test";

import { expectAccessible, hydrated, logIn, open } from "../support/browsing.ts";
import { button, enter, rows, told } from "../support/dashboard.ts";
import { linkIn } from "../support/mail.ts";
import { PASSWORD, type Site } from "../support/site.ts";
import { expect, test } from "../support/test.ts";

const MEMBER = "vic@deals.example";

async function fillIn(page: Page, site: Site, fields: Record<string, string> = {}): Promise<void> {
  site.shops.serve("shop.example/lamp", { body: "A lamp" });
  await site.addAccount(MEMBER, "visitor");
  await logIn(page, site, MEMBER);
  await open(page, `${site.url}/en/submit`);
  const all = { url: "http://shop.example/lamp", title: "Lamp", price: "349", ...fields };
  for (const [name, text] of Object.entries(all)) await page.locator(`main [name=${name}]`).fill(text);
}

test("a deal is corrected, approved while its page is open, and shows its code to copy", async ({ page, otherPage, context, startSite }) => {
  const site = await startSite();
  const lastDay = new Date(Date.now() + 31 * 86_400_000).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  await fillIn(page, site, { voucher_code: "<b>TEN</b>", ends_on: lastDay, conditions: "New <i>customers</i>" });
  await button(page, "Send the deal").click();
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByLabel("Price", { exact: true }).fill("34.90");
  await expectAccessible(page);
  await button(page, "Send the change").click();
  await expect(page.locator(".submission")).toContainText(/Waiting for a moderator.*€34\.90/s);

  await enter(otherPage, site, "/deals");
  await expect(rows(otherPage)).toContainText("Voucher code: <b>TEN</b>");
  await button(rows(otherPage), "Approve").click();
  await told(otherPage, "Deal approved");
  await otherPage.close();
  await page.getByRole("link", { name: "See it on the site" }).click();
  await expect(page).toHaveURL(/\/en\/deals\/\d+$/);
  await expect(page.locator("h1")).toHaveText("Lamp");
  await expect(page.locator(".submission")).toHaveCount(0);
  await expect(page.locator("main")).toContainText(new RegExp(`${lastDay}.*New <i>customers</i>`, "s"));
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("<b>TEN</b>");
  await expectAccessible(page);
  expect((await site.mail.received(MEMBER)).Subject).toBe("Your deal is published");
});

test("a draft outlasts the end of the login, also through signing up", async ({ page, context, startSite }) => {
  const site = await startSite();
  await fillIn(page, site, { conditions: "Members & friends" });
  await context.clearCookies();
  await button(page, "Send the deal").click();
  await page.locator("main .notice").getByRole("link", { name: "Log in" }).click();
  await hydrated(page);
  await page.locator(".other-way a").click();
  await page.locator("#link-email").fill("new@deals.example");
  await page.keyboard.press("Enter");
  const fromMail = await context.newPage();
  await open(fromMail, linkIn(await site.mail.received("new@deals.example")));
  await fromMail.locator("[name=accept_terms]").check();
  await fromMail.locator("[name=new_password]").fill(PASSWORD);
  await fromMail.keyboard.press("Enter");
  await expect(fromMail.locator("[name=conditions]")).toHaveValue("Members & friends");
  expect([fromMail.url(), await fromMail.evaluate(() => localStorage.length)]).toEqual([`${site.url}/en/submit`, 0]);

  await context.clearCookies();
  await page.goto(`${site.url}/api/account/export`);
  await expect(page.locator("#login-email")).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a waiting deal is edited and withdrawn", async ({ page, startSite }) => {
    const site = await startSite();
    await site.addAccount(MEMBER, "visitor");
    await logIn(page, site, MEMBER);
    await page.goto(`${site.url}/en/submit?url=http://shop.example/lamp&title=Lamp&price=349`);
    await button(page, "Send the deal").click();
    await page.getByRole("link", { name: "Edit" }).click();
    await page.getByLabel("Title").fill("Brass lamp");
    await page.getByLabel("Last day").fill("3/4/2099");
    await button(page, "Send the change").click();
    await expect(page.getByText("Day and month could be either way round.")).toBeVisible();
    await page.getByLabel("Last day").fill("");
    await button(page, "Send the change").click();
    await expect(page.locator("h1")).toHaveText("Brass lamp");
    await button(page, "Withdraw").click();
    await expect(page.getByText("You withdrew this deal.")).toBeVisible();
  });
});
