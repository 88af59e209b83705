// What was typed survives Back, another language and another theme, and goes where it was meant to.

import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";

import type { Page } from "@playwright/test";

import { arriveAt, expectAccessible, hydrated, logIn, open } from "../support/browsing.ts";
import { button } from "../support/dashboard.ts";
import { linkIn } from "../support/mail.ts";
import { PASSWORD } from "../support/site.ts";
import { expect, test } from "../support/test.ts";
import { translator } from "../support/translator.ts";

const say = translator("en");
const STOP = { domain: "www.typed.example", email: "ana@typed.example", note: "A <b>note" };
const TESTER = { robots: "User-agent: *\nDisallow: /x", address: "/x" };
const field = (page: Page, name: string) => page.locator(`main [name=${name}]:not([type=hidden])`);

async function fill(page: Page, typed: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(typed)) await field(page, name).fill(text);
}

async function expectValues(page: Page, typed: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(typed)) await expect(field(page, name)).toHaveValue(text);
}

for (const scripts of [true, false]) {
  test.describe(`${scripts ? "with" : "without"} JavaScript`, () => {
    test.use({ javaScriptEnabled: scripts, viewport: { width: 360, height: 740 } });
    const settled = (page: Page) => (scripts ? hydrated(page) : undefined);

    async function changeThemeAndLanguage(page: Page): Promise<void> {
      await page.getByRole("button", { name: say("theme-dark") }).click();
      await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
      const answer = page.waitForResponse((response) => response.request().isNavigationRequest());
      await page.getByRole("link", { name: "Italiano" }).click();
      expect((await answer).status()).toBe(200);
      await expect(page.locator("html")).toHaveAttribute("lang", "it");
      await settled(page);
    }

    test("each form has its values after Back, another theme and another language", async ({ page, context, site }) => {
      const forms: [string, Record<string, string>][] = [
        ["bot", scripts ? { ...STOP, ...TESTER } : STOP],
        ["bot", TESTER],
        ["bot/record", { domain: STOP.domain, email: STOP.email }],
        ["bot/preview", { url: "typed.example", content: "<p>8 €" }],
        ["notice", { url: "/en/shops", note: STOP.note, name: "Ana" }],
        ["login", { email: STOP.email }],
      ];
      for (const [path, typed] of forms) {
        await context.clearCookies();
        await open(page, `${site.url}/en/${path}`, scripts);
        await fill(page, typed);
        await page.getByRole("contentinfo").getByRole("link", { name: say("privacy-title") }).click();
        await arriveAt(page, say("privacy-title"), scripts);
        await page.evaluate(() => history.back());
        await expectValues(page, typed);
        await settled(page);
        await changeThemeAndLanguage(page);
        await expectValues(page, typed);
        expect(page.url()).toMatch(new RegExp(`/(it/${path}|api/keep)$`));
      }
    });

    test("the two forms of a page keep each other's values", async ({ page, context, site }) => {
      const [domain, member] = [`two-forms-${scripts}.example`, `two.forms.${scripts}@mail.example`];
      await site.crawl(domain, [{ name: "Lamp", price: "30", was: "40" }]);
      await site.addAccount(member, "visitor");
      const deal = (await site.rows("deals")).find((row) => row.shop === domain);
      const [report, watch] = [{ note: "Sold out" }, { max_price: "25" }];
      const pages: [string, Record<string, string>, Record<string, string>][] = [
        ["bot", STOP, TESTER],
        ["bot", TESTER, STOP],
        [`deals/${deal?.id}`, report, watch],
        [`deals/${deal?.id}`, watch, report],
      ];
      await logIn(page, site, member);
      for (const [path, first, second] of pages) {
        const type = async (typed: Record<string, string>) => {
          if (typed === report) await page.locator(".report summary").click();
          await fill(page, typed);
        };
        await context.clearCookies({ name: "theme" });
        await open(page, `${site.url}/en/${path}`, scripts);
        await type(first);
        await page.getByRole("button", { name: say("theme-dark") }).click();
        await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
        await type(second);
        await page.getByRole("link", { name: "Italiano" }).click();
        await expect(page.locator("html")).toHaveAttribute("lang", "it");
        await expectValues(page, { ...first, ...second });
        await expect(field(page, "note")).toBeVisible();
      }
    });

    test("a deal keeps its values through another language and a login that has ended", async ({ page, context, site }) => {
      const member = `ended.${scripts}@mail.example`;
      const typed = { url: `http://ended-${scripts}.example/lamp`, title: "Brass lamp", price: "12" };
      const italian = translator("it");
      await site.addAccount(member, "visitor");
      await logIn(page, site, member);
      await open(page, `${site.url}/en/submit?title=Lamp`, scripts);
      await fill(page, typed);
      await field(page, "currency").selectOption("CHF");
      await changeThemeAndLanguage(page);
      await context.clearCookies();
      await button(page, italian("submit-button")).click();
      const loginTab = scripts ? page : context.waitForEvent("page");
      await page.locator("main .notice a").click();
      const login = await loginTab;
      await login.locator("#login-email").fill(member);
      await login.locator("#login-password").fill(PASSWORD);
      expect(login.url()).not.toContain("Brass");
      await button(login, italian("login-button")).click();
      await expect(login.locator("#login-email")).toHaveCount(0);
      await expectValues(page, { ...typed, currency: "CHF" });
      await button(page, italian("submit-button")).click();
      await expect(page.locator("h1")).toHaveText(typed.title);
    });

    test("Enter sends the form that it was pressed in", async ({ page, site }) => {
      const typed = { domain: `enter-${scripts}.example`, email: `enter.${scripts}@gmail.com`, ...TESTER };
      const requests = async () => (await site.rows("request", "list")).filter((row) => row.domain === typed.domain);
      await open(page, `${site.url}/en/bot`, scripts);
      for (const robots of [TESTER.robots, "User-agent: *\nDisallow: /x\n# again"]) {
        await fill(page, { ...typed, robots });
        await field(page, "address").press("Enter");
        await expect(page.locator("#tester").getByRole("status")).toContainText(say("tester-disallowed"));
        await expectValues(page, { robots });
      }
      expect(await requests()).toEqual([]);
      await fill(page, { ...typed, address: "/new" });
      await field(page, "email").press("Enter");
      await arriveAt(page, say("request-status-person-title"), scripts);
      expect(await requests()).toHaveLength(1);
    });

    test("the page with the button keeps the narrow name and a disowned note", async ({ page, site }) => {
      const domain = `kept-choice-${scripts}.example`;
      await open(page, `${site.url}/en/bot`, scripts);
      await fill(page, { domain: `www.${domain}`, email: `ana@${domain}`, note: "Not mine" });
      await field(page, "scope").uncheck();
      await button(page, say("stop-button")).click();
      await arriveAt(page, say("request-status-press-title"), scripts);
      await open(page, linkIn(await site.mail.received(`ana@${domain}`)), scripts);
      await expect(page.getByLabel(say("scope-typed", { domain: `www.${domain}` }))).toBeChecked();
      await field(page, "disown_note").check();
      await changeThemeAndLanguage(page);
      await expect(field(page, "disown_note")).toBeChecked();
      await button(page, translator("it")("confirm-button")).click();
      await arriveAt(page, translator("it")("request-status-partial-title", { entry: `www.${domain}` }), scripts);
      expect(await site.rows("request", "list")).toContainEqual(expect.objectContaining({ domain: `www.${domain}`, note_standing: "disowned" }));
    });

    test("the status page follows a mail server that hangs", async ({ page, startSite }) => {
      const sockets: Socket[] = [];
      const silent = createServer((socket) => sockets.push(socket)).listen(0, "127.0.0.1");
      await once(silent, "listening");
      const site = await startSite({ DEALSFORME_SMTP_URL: `smtp://127.0.0.1:${(silent.address() as AddressInfo).port}` });
      const taken = await site.post("/api/blocklist/request", { domain: "typed.example", email: STOP.email });
      await open(page, site.url + taken.headers.get("location"), scripts);
      await expect(page.getByRole("main")).toContainText(say("state-link-queued", STOP));
      silent.close();
      sockets.forEach((socket) => socket.destroy());
      await expect(page.getByRole("main")).toContainText(say("state-link-delayed", STOP));
    });
  });
}

test("the notice that a domain is listed goes when another is typed", async ({ page, site }) => {
  await site.run(["blocklist", "add", "gone.example"]);
  await open(page, `${site.url}/en/bot`);
  await fill(page, { domain: "gone.example", email: "ana@gone.example" });
  await button(page, say("stop-button")).click();
  await expect(page.locator("#stop").getByRole("status")).toContainText("gone.example is on the do-not-fetch list");
  await fill(page, { domain: "other.example" });
  await expect(page.locator("#stop").getByRole("status")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("the route, a long domain and the record's times are in sight, and the record has no dead end", async ({ page, site }) => {
    const domain = `${"averylongshopname".repeat(3)}.example`;
    await site.crawl(domain, [{ name: "Lamp", price: "30", was: "40" }]);
    await open(page, `${site.url}/en/bot`);
    await fill(page, { domain: `www.${domain}`, email: `ana@${domain}` });
    await expect(page.getByText(say("forecast-link"))).toBeVisible();
    await button(page, say("stop-button")).evaluate((send) => send.scrollIntoView({ block: "end" }));
    await expect(page.getByText(say("forecast-link"))).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await button(page, say("stop-button")).click();
    await arriveAt(page, say("request-status-press-title"));
    await expectAccessible(page);
    await open(page, linkIn(await site.mail.received(`ana@${domain}`)));
    await expectAccessible(page);

    await site.post("/api/record/request", { domain, email: `bo@${domain}` });
    const record = linkIn(await site.mail.received(`bo@${domain}`));
    await open(page, `${record}&before=1`);
    await page.getByRole("link", { name: say("record-newest") }).click();
    await expect(page.locator("#requests time").first()).toHaveText(/\d\d:\d\d:\d\d UTC$/);
    await expectAccessible(page);
    await page.getByRole("link", { name: say("record-stop") }).click();
    await expectValues(page, { domain });

    await open(page, record);
    const csv = page.getByRole("link", { name: say("record-csv") });
    await csv.evaluate((link: HTMLAnchorElement) => (link.href += "spoilt"));
    await csv.click();
    await page.getByRole("link", { name: say("problem-new-link") }).click();
    await arriveAt(page, say("record-ask-title"));
  });
});
