// The moderators' dashboard.

import { readFile } from "node:fs/promises";

import type { Page } from "@playwright/test";

import { expectAccessible, hydrated, logIn, open } from "../support/browsing.ts";
import { answer, button, enter, rows, STAFF, tab, told } from "../support/dashboard.ts";
import { linkIn } from "../support/mail.ts";
import { PASSWORD, type Site } from "../support/site.ts";
import { expect, test } from "../support/test.ts";
import { LANGUAGES, translator } from "../support/translator.ts";

/** Sends an address that is refused, corrects it, and arrives at the new source. */
async function addSourceAfterRefusal(page: Page, host: string): Promise<void> {
  await answer(page, page, "Add a source", { Address: `ftp://${host}` });
  await expect(page.getByRole("dialog")).toContainText(translator("en")("field-error-link-scheme"));
  await page.getByRole("dialog").getByLabel("Address").fill(`http://${host}/sale`);
  await page.keyboard.press("Enter");
  await expect(page.locator("h1")).toHaveText(host);
}

function askToStop(site: Site, domain: string, email: string, note = ""): Promise<Response> {
  return site.post("/api/blocklist/request", { domain, email, note, language: "en" });
}

test("a new shop goes from added to approved without a reload, and then to the front page", async ({ page, startSite }) => {
  const site = await startSite();
  site.shops.serve("new.example/sale", { body: "<div class=a><b>Brass lamp</b><i>10 €</i><em>25 €</em></div>" });
  await enter(page, site, "");
  let loads = 0;
  page.on("load", () => loads++);

  await tab(page, "Sources").click();
  await addSourceAfterRefusal(page, "new.example");

  await button(page, "Read by hand").click();
  const trial = page.locator(".trial");
  await expect(trial).toContainText("Allows this address");
  const selectors = { Product: ".a", Title: "b", Price: "i", "Previous price": "em" };
  for (const [field, css] of Object.entries(selectors)) await page.getByLabel(`${field} selector`, { exact: true }).fill(css);
  await expect(trial.locator("td")).toContainText(["Brass lampSelector", "€10.00Selector", "€25.00Selector", "60%"]);
  await button(page, "Weekly").click();
  await expect(page.getByLabel("Calendar")).toHaveValue("0 4 * * 1");
  await button(page, "Approve").click();
  await expect(page.getByText(translator("en")("dashboard-save-first"))).toBeVisible();
  await button(page, "Save").click();
  await told(page, "Source saved");
  expect(site.shops.seenBy("new.example").map(({ address }) => address)).toEqual(["new.example/robots.txt", "new.example/sale"]);

  await answer(page, page, "Approve");
  await told(page, "Source approved");
  await tab(page, "Audit log").click();
  await expect(rows(page).first()).toContainText([STAFF, "Source approved"].join(""));
  await expect(rows(page).last()).toContainText("Account added");
  await page.goBack();
  await expect(page.getByLabel("Title selector")).toHaveValue("b");
  await page.goForward();
  await expect(page.locator("h1")).toHaveText("Audit log");
  expect(loads).toBe(0);

  await site.run(["tick"]);
  await page.locator(".brand").click();
  await expect(page.getByRole("link", { name: "Brass lamp" })).toBeVisible();
});

test("a webmail request goes from the form to a reply in its language, by keyboard", async ({ page, otherPage, startSite }) => {
  const site = await startSite();
  await site.crawl("posta.example", [{ name: "Lampada", price: "10", was: "20" }]);
  await enter(page, site, "/requests");

  const owner = otherPage;
  await open(owner, `${site.url}/it/bot`);
  const form = owner.locator("form[action$='blocklist/request']");
  await form.locator("[name=domain]").fill("posta.example");
  await form.locator("[name=note]").fill("<b>Togliete</b> anche le offerte");
  await form.locator("[name=email]").fill("ana@gmail.com");
  await form.locator("[name=email]").press("Enter");
  await expect(tab(page, "Requests")).toHaveText("Requests 1");
  await owner.close();
  await askToStop(site, "other.example", "eve@gmail.com");
  await expect(rows(page)).toHaveCount(2);
  await expect(rows(page).first()).toContainText("<b>Togliete</b> anche le offerte");
  await expect(page.getByText("Looking it up")).toHaveCount(0);
  expect(linkIn(await site.mail.received(STAFF))).toBe(`${site.url}/en/moderation/requests`);

  const confirm = async (key: string, message: string, typed = ""): Promise<void> => {
    await page.keyboard.press(key);
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Control+End");
    if (typed) await page.keyboard.insertText(typed);
    await page.keyboard.press("Control+Enter");
    await told(page, message);
  };
  await page.keyboard.press("j");
  await confirm("t", "Deals taken down");
  expect(await site.rows("deals")).toEqual([]);
  await expect(rows(page).first()).toBeFocused();
  await confirm("a", "Request accepted", " Saluti, Mia");
  await expect(rows(page)).toBeFocused();
  await confirm("r", "Request declined");
  await expect(tab(page, "Requests")).toHaveText("Requests");

  const reply = await site.mail.received("ana@gmail.com");
  expect(reply.Text).toContain(`${translator("it")("staff-template-list", { domain: "posta.example" })} Saluti, Mia`);
  expect(await site.rows("blocklist", "list")).toMatchObject([{ domain: "posta.example" }]);
  await tab(page, "Takedowns").click();
  await answer(page, page, "Lift");
  await told(page, "Takedown lifted");
  expect(await site.rows("deals")).toHaveLength(1);
});

test("a refresh that lags holds up neither a corrected form nor the next view", async ({ page, startSite }) => {
  await enter(page, await startSite(), "/sources");
  await page.route("**/moderation/look", async (route) => {
    const address = new URLSearchParams(route.request().postData() ?? "").get("address") ?? "";
    if (!address.includes("sources")) await route.continue();
  });

  await addSourceAfterRefusal(page, "lagging.example");
  await button(page, "Read by hand").click();
  await expect(page.locator(".trial")).toContainText("Allows this address");
});

test("the list is imported from a spreadsheet, searched, pruned and exported", async ({ page, startSite }) => {
  await enter(page, await startSite(), "/list");
  const upload = async (text: string, encoding: BufferEncoding): Promise<void> => {
    await page.getByLabel("File").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer: Buffer.from(text, encoding) });
    await button(page, "Preview").click();
  };
  const sheet = "\ufeffOpt-outs;\r\n;\r\nNote;DOMAIN\r\nx;a.example\r\n;\r\n;caffè.example\r\n";
  await button(page, "Import").click();
  await upload(`${sheet};co.uk\r\n`, "utf8");
  await expect(page.getByRole("dialog")).toContainText("Nothing was imported. Row 7");
  await upload(sheet, "utf16le");
  await button(page.getByRole("dialog"), "Import").click();
  await told(page, "Taken: 2. Already there or repeated: 0. Skipped above the header: 1");

  await page.getByRole("searchbox").fill("https://www.CAFFÈ.example/");
  await page.keyboard.press("Enter");
  await expect(rows(page)).toHaveCount(1);
  await answer(page, page, "Remove");
  await expect(page.getByRole("dialog")).toContainText("Please fill in this field.");
  await page.getByLabel("Reason").fill("Asked by phone");
  await page.keyboard.press("Enter");
  await told(page, "Removed from the list");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Export as CSV").click()]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/^domain,listed_at,listed_by\na\.example,\S+,staff\n$/);
});

test("submitted deals are edited, approved in bulk, and refused with a reason that their sender sees", async ({ page, otherPage, startSite }) => {
  const site = await startSite();
  const member = otherPage;
  await site.addAccount("vic@deals.example", "visitor");
  await logIn(member, site, "vic@deals.example");
  for (const title of ["lamp", "rug", "vase"]) {
    site.shops.serve(`${title}.example/p`, { body: title });
    const form = { url: `http://${title}.example/p`, title, price: "10", previous_price: "20", currency: "EUR" };
    await expect(await member.request.post(`${site.url}/api/deals/submit`, { form, headers: { origin: site.url } })).toBeOK();
  }
  await enter(page, site, "/deals");
  await expect(rows(page)).toHaveCount(3);
  await answer(rows(page).filter({ hasText: "vase" }), page, "Refuse", { Reason: "Sold out <i>already</i>" });
  await told(page, "Deal refused");
  await answer(rows(page).filter({ hasText: "lamp" }), page, "Edit", { Price: "12.50" });
  await told(page, "Deal edited");
  await page.getByLabel("All on this page").check();
  await button(page.locator(".bulk"), "Approve").click();
  await told(page, "2 of 2");
  expect((await site.rows("deals")).map(({ price }) => price).sort()).toEqual(["10.00", "12.50"]);

  await open(member, `${site.url}/en/account/deals/3`);
  await expect(member.getByText("Sold out <i>already</i>")).toBeVisible();
  await member.close();
});

test("the printed link makes the first admin, who appoints, bans, pauses and tests the mail", async ({ page, startSite }) => {
  const site = await startSite();
  await site.addAccount("vic@deals.example", "visitor");
  const link = await site.server.printed(/(http\S+\/setup\?key=\S+)\n/);
  await open(page, link);
  await page.locator("[name=email]").fill("ada@deals.example");
  await page.locator("[name=password]").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page.locator("h1")).toHaveText("Overview");
  await hydrated(page);
  const key = new URL(link).searchParams.get("key") ?? "";
  expect((await site.post("/api/setup", { key, email: "eve@deals.example", password: PASSWORD })).status).toBe(404);

  await tab(page, "Administration").click();
  await button(page, "Change the role").click();
  await page.getByRole("combobox").selectOption("Moderator");
  await button(page.getByRole("dialog"), "Change the role").click();
  await expect(rows(page).filter({ hasText: "vic@" })).toContainText("Moderator");
  await told(page, "Role changed");
  await button(page, "Ban").click();
  await page.getByLabel("Reason", { exact: true }).fill("Ten <b>adverts</b>");
  await page.getByLabel("Ground", { exact: true }).selectOption("spam");
  await expect(page.getByLabel("Ground", { exact: true })).toHaveAccessibleDescription(/name the law/);
  await page.getByLabel("What led to it").selectOption("report");
  await button(page.getByRole("dialog"), "Ban").click();
  await told(page, "Account banned");
  expect((await site.post("/api/login", { email: "vic@deals.example", password: PASSWORD })).status).toBe(401);
  await answer(page, page, "Pause all fetching");
  await told(page, "Fetching paused");
  await expect(page.getByText("All fetching has been paused since")).toBeVisible();
  await button(page, "Send me a test mail").click();
  expect((await site.mail.received("ada@deals.example")).Subject).toBe("Test mail from dealsforme");
  const statement = await site.mail.received("vic@deals.example");
  expect(statement.Text).toMatch(/banned.*Ten <b>adverts<\/b>.*against spam.*a member or a shop asked.*go to court/s);
  expect(statement.HTML).toContain("Ten &lt;b&gt;adverts");
});

test("the first load comes whole from the server, and only to staff", async ({ page, site }) => {
  await askToStop(site, "rendered.example", "ren@gmail.com");
  const address = `${site.url}/en/moderation/requests`;
  const anonymous = await page.request.get(address);
  expect([anonymous.status(), (await anonymous.text()).includes("rendered.example")]).toEqual([401, false]);
  await site.addAccount("renderer@deals.example", "moderator");
  await logIn(page, site, "renderer@deals.example");
  expect(await (await page.request.get(address)).text()).toMatch(/<h2>(<!>)*rendered\.example/);
  expect((await page.request.get(`${site.url}/en/moderation/source/999`)).status()).toBe(404);
});

for (const [index, language] of LANGUAGES.entries()) {
  const width = index % 2 ? 360 : 1280;

  test(`every view is accessible in both themes, in ${language} at ${width} px`, async ({ page, startSite }) => {
    test.slow();
    const [site, say] = [await startSite(), translator(language)];
    const source = await site.crawl("full.example", [
      { name: "Lamp", price: "10", was: "20" },
      { name: "Sofa", price: "1", was: "900" },
    ]);
    await askToStop(site, "full.example", "ana@gmail.com", "Please stop");
    await site.run(["blocklist", "add", "quiet.example"]);
    await site.addAccount("vic@deals.example", "visitor");
    await site.addAccount(STAFF, "admin");
    await logIn(page, site, STAFF);
    await page.setViewportSize({ width, height: 800 });

    await open(page, `${site.url}/${language}/moderation/source/${source}`);
    await button(page, say("action-source-read-label")).click();
    await expect(page.locator(".trial")).toContainText("JSON-LD");
    await expectAccessible(page);
    for (const section of ["overview", "deals", "reports", "sources", "list", "takedowns", "audit", "admin", "requests"]) {
      await tab(page, say(`staff-section-${section}`)).click();
      await expect(page.locator("h1")).toHaveText(say(`staff-section-${section}`));
      await expectAccessible(page);
    }
    await button(page, say("action-request-decline-label")).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: say("staff-templates") }).click();
    await expect(rows(page)).toHaveCount(12);
    await expectAccessible(page);
  });
}
