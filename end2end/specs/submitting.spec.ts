import type { Locator, Page } from "@playwright/test";

import { activate, arriveAt, expectAccessible, hydrated, logIn, open } from "../support/browsing.ts";
import { linkIn } from "../support/mail.ts";
import { PASSWORD, type Site } from "../support/site.ts";
import { expect, test } from "../support/test.ts";
import { LANGUAGES, type Say, translator } from "../support/translator.ts";

const say = translator("en");

const field = (page: Page, label: string): Locator => page.getByRole("textbox", { name: label, exact: true });
const button = (page: Page, name: string): Locator => page.getByRole("main").getByRole("button", { name });
const live = (page: Page): Locator => page.getByRole("main").getByRole("status");

/** Staff are not new members, so their deals need no moderator. */
async function asMember(page: Page, site: Site, email: string, role: "visitor" | "moderator"): Promise<void> {
  await site.addAccount(email, role);
  await logIn(page, site, email);
}

async function fillIn(page: Page, say: Say, url: string, title: string, price = "34.90", was = "49.90"): Promise<void> {
  await field(page, say("submit-url")).fill(url);
  await field(page, say("submit-deal-title")).fill(title);
  await field(page, say("submit-price")).fill(price);
  await field(page, say("submit-previous-price")).fill(was);
}

/** For a shop's answer that must wait until the test has seen the state before it. */
function held(): { after: Promise<void>; release: () => void } {
  let release = (): void => {};
  const after = new Promise<void>((resolve) => (release = resolve));
  return { after, release };
}

/** Collects every text that the live region shows from now on, however briefly. */
async function watch(page: Page): Promise<() => Promise<string>> {
  const seen = await live(page).evaluateHandle((region) => {
    const texts: string[] = [];
    const observer = new MutationObserver(() => texts.push(region.textContent ?? ""));
    observer.observe(region, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  return async () => (await seen.jsonValue()).join("\n");
}

test("a newcomer signs up, watches the link check, and their deal waits for a moderator", async ({ page, site }) => {
  const [email, title] = ["newcomer@mail.example", '</title><img src=x onerror="alert(1)"> & lamp'];
  await open(page, `${site.url}/en`);
  await page.getByRole("link", { name: say("submit-title") }).click();
  await page.getByRole("link", { name: say("login-sign-up") }).click();
  await arriveAt(page, say("signup-title"));
  await page.getByLabel(say("login-email")).fill(email);
  await button(page, say("link-button")).click();
  await expect(live(page)).toContainText(email);
  await open(page, linkIn(await site.mail.received(email)));
  await page.getByLabel(say("password-new")).fill(PASSWORD);
  await page.getByLabel(say("terms-accept")).check();
  await button(page, say("choose-first-button")).click();
  await expect(page).toHaveURL(/\/submit\b/);
  await hydrated(page);

  const first = held();
  site.shops.serve("first.example/lamp/", { status: 302, headers: { location: "/lamp" }, after: first.after });
  site.shops.serve("first.example/lamp", { status: 503, headers: { "retry-after": "8" } }, { body: "A lamp" });
  await fillIn(page, say, "http://first.example/lamp/", title);
  expect(site.shops.seenBy("first.example"), "typing asks no shop").toEqual([]);

  const shown = await watch(page);
  await activate(page, button(page, say("check-button")));
  await expect(live(page)).toHaveText(say("check-asking"));
  first.release();
  await expect(live(page)).toContainText(say("check-responds"), { timeout: 60_000 });
  await expect(live(page)).toContainText(say("check-facts", { status: "200", url: "http://first.example/lamp" }));
  expect(await shown()).toMatch(/shop’s turn.*Asking.*Redirected.*Retrying in (\d).*Retrying in (?!\1)\d.*responds/s);
  await expectAccessible(page);

  await button(page, say("submit-button")).click();
  await expect(live(page)).toContainText(say("hold-new_member"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await page.reload();
  await expect(page).toHaveTitle(`${title} · dealsforme`);
  expect(site.shops.seenBy("first.example"), "a redirect, a refusal and its retry").toHaveLength(3);
  expect(await site.rows("deals")).not.toContainEqual(expect.objectContaining({ title }));
});

test("each way that a check can end has its own words", async ({ page, site }) => {
  await asMember(page, site, "curious@mail.example", "visitor");
  await site.run(["blocklist", "add", "quiet-shop.example"]);
  site.shops.serve("wall.example/p", { status: 403, headers: { "cf-mitigated": "challenge" } });
  site.shops.serve("broken.example/p", { status: 500 });
  await open(page, `${site.url}/en/submit`);
  const verdicts = { gone: "gone", wall: "refuses_bots", broken: "no_answer", "quiet-shop": "opted_out" };
  for (const [shop, verdict] of Object.entries(verdicts)) {
    await field(page, say("submit-url")).fill(`http://${shop}.example/p`);
    await button(page, say("check-button")).click();
    await expect(live(page)).toContainText(say(`check-${verdict}`));
  }
  expect(site.shops.seenBy("quiet-shop.example")).toEqual([]);
});

test("a reload and a restart lose neither the check nor what was typed", async ({ page, startSite, expectedErrors }) => {
  expectedErrors.push(/^Failed to load resource: /);
  const site = await startSite();
  await asMember(page, site, "patient@mail.example", "moderator");
  const url = "http://slow.example/p?size=a%2Fb&n=1+2";
  site.shops.serve(url.slice("http://".length), { status: 503, headers: { "retry-after": "20" } }, { body: "A lamp" });
  await open(page, `${site.url}/en/submit`);
  await fillIn(page, say, url, "100% wool");
  await page.getByLabel(say("submit-currency")).selectOption("GBP");
  await button(page, say("check-button")).click();
  await expect(live(page)).toContainText("Retrying");

  await page.reload();
  await expect(live(page)).toContainText("Retrying");
  await expect(field(page, say("submit-url"))).toHaveValue(url);
  await button(page, say("submit-button")).click();
  await expect(live(page)).toContainText(say("deal-state-checking"));

  // As a proxy answers while the server is away.
  await page.route("**/check/events?*", (route) => route.fulfill({ status: 502 }), { times: 1 });
  const refused = page.waitForResponse((response) => response.status() === 502);
  await site.restart();
  await refused;
  await expect(live(page)).toContainText(say("status-front_page"), { timeout: 120_000 });
  expect(await site.rows("deals")).toMatchObject([{ url, title: "100% wool", price: "34.90", currency: "GBP" }]);
  await page.close();
});

test("a duplicate is pointed out as one types, before any request", async ({ page, site }) => {
  await site.crawl("known.example", [{ name: "Known kettle", price: "20", was: "30" }]);
  const requests = site.shops.seenBy("known.example").length;
  await asMember(page, site, "late@mail.example", "visitor");
  await open(page, `${site.url}/en/submit`);
  await fillIn(page, say, "www.known.example/p/0?utm_source=x", "Kettle");
  await expect(live(page).getByRole("link")).toHaveText("Known kettle");
  await button(page, say("check-button")).click();
  await button(page, say("submit-button")).click();
  await expect(page.getByRole("alert")).toContainText(say("problem-duplicate"));
  await expectAccessible(page);
  expect([...site.shops.seenBy("known.example"), ...site.shops.seenBy("www.known.example")]).toHaveLength(requests);

  await field(page, say("submit-url")).fill("http://known.example/p/0?colour=red");
  await button(page, say("submit-button")).click();
  await expect(page).toHaveURL(/account\/deals\/\d+/);
});

for (const language of LANGUAGES) {
  test(`a deal is validated as it is typed and published, on a phone, in ${language}`, async ({ page, startSite }) => {
    // On the shared site, other tests' deals may fill the front page.
    const site = await startSite();
    const [say, host, title] = [translator(language), `${language}-shop.example`, `Sofa ${language}`];
    const price = { en: "€1,299.50", it: "1.299,50", es: "1.299,50 €", fr: "1 299,50" }[language];
    site.shops.serve(`${host}/sofa`, { body: "A sofa" });
    await asMember(page, site, `staff-${language}@mail.example`, "moderator");
    await page.setViewportSize({ width: 360, height: 740 });
    await open(page, `${site.url}/${language}/submit`);
    await fillIn(page, say, `http://${host}:8080/sofa`, title, price, "999");
    await expect(field(page, say("submit-url"))).toHaveAccessibleDescription(new RegExp(say("field-error-link-port")));
    await expect(field(page, say("submit-previous-price"))).toHaveAccessibleDescription(say("field-error-price-not-higher"));
    await expectAccessible(page);

    await fillIn(page, say, `http://${host}/sofa`, title, price, "2000");
    await button(page, say("submit-button")).click();
    await expect(live(page)).toContainText(say("status-front_page"));
    await expectAccessible(page);
    await page.getByRole("link", { name: say("own-deals-title") }).click();
    await expect(page.getByRole("listitem").filter({ hasText: title })).toContainText(say("deal-state-listed"));
    await expectAccessible(page);
    await open(page, `${site.url}/${language}`);
    await expect(page.getByRole("link", { name: title })).toBeVisible();
    expect(await site.rows("deals")).toContainEqual(expect.objectContaining({ title, price: "1299.50" }));
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("nothing typed is lost to a login or a refusal, and the status page shows the result", async ({ page, site }) => {
    const email = "plain@mail.example";
    await site.addAccount(email, "visitor");
    await page.goto(`${site.url}/en/submit?title=Plain+lamp`);
    await page.getByLabel(say("login-email")).fill(email);
    await page.getByLabel(say("login-password")).fill(PASSWORD);
    await button(page, say("login-button")).click();
    await expect(field(page, say("submit-deal-title"))).toHaveValue("Plain lamp");

    await fillIn(page, say, "http://plain.example/gone", "Plain lamp", "1.299", "");
    await page.getByLabel(say("submit-currency")).selectOption("CHF");
    await button(page, say("submit-button")).click();
    await expect(page.getByText(say("field-error-price-ambiguous"))).toBeVisible();
    await field(page, say("submit-price")).fill("1299");
    await button(page, say("submit-button")).click();
    await expect(page.getByRole("main")).toContainText("CHF 1,299.00");
    await expect(async () => {
      await page.reload();
      expect(await live(page).textContent()).toContain(say("check-gone"));
    }).toPass({ timeout: 60_000 });
    await expect(live(page)).toContainText(say("hold-link_unconfirmed"));
  });
});

test("a script needs only the named fields and an origin", async ({ site }) => {
  const email = "script@mail.example";
  await site.addAccount(email, "moderator");
  site.shops.serve("script.example/p", { body: "A lamp" });
  const login = await site.post("/api/login", { email, password: PASSWORD });
  const cookie = login.headers.getSetCookie()[0].split(";")[0];
  const fields = { url: "http://script.example/p", title: "Scripted lamp", price: "34.90", currency: "EUR" };
  const submit = async (fields: Record<string, string>) => (await site.post("/api/deals/submit", fields, { cookie })).status;

  expect([await submit({ ...fields, price: "cheap" }), await submit(fields), await submit(fields)]).toEqual([422, 200, 409]);
  await expect.poll(() => site.rows("deals")).toContainEqual(expect.objectContaining({ ...fields, previous_price: null }));
  const agents = site.shops.seenBy("script.example").map(({ headers }) => headers["user-agent"]);
  expect(agents).toEqual([expect.stringContaining("link check")]);
});
