import { activate, arriveAt, expectAccessible, hydrated, open } from "../support/browsing.ts";
import { PASSWORD } from "../support/site.ts";
import { expect, test } from "../support/test.ts";
import { translator } from "../support/translator.ts";

const say = translator("en");

for (const scripts of [true, false]) {
  test.describe(`${scripts ? "with" : "without"} JavaScript`, () => {
    test.use({ javaScriptEnabled: scripts, colorScheme: "light" });

    test("the chosen theme comes with the next page from the server", async ({ page, site }) => {
      await open(page, `${site.url}/en/bot`, scripts);
      await activate(page, page.getByRole("button", { name: say("theme-dark") }));
      await expect(page.getByRole("button", { name: say("theme-light") })).toBeVisible();
      await expect(page).toHaveURL(`${site.url}/en/bot`);
      expect(await (await page.request.get(`${site.url}/it`)).text()).toContain('data-theme="dark"');
    });

    test("a wrong password keeps the address, and the right one logs in", async ({ page, site }) => {
      const email = `member-${scripts}@deals.example`;
      await site.addAccount(email, "visitor");
      await open(page, `${site.url}/en/login?next=//other.example`, scripts);
      const submit = async (password: string) => {
        await page.getByLabel(say("login-password")).fill(password);
        await page.getByRole("main").getByRole("button", { name: say("login-button") }).click();
      };
      await page.getByLabel(say("login-email")).fill(email.toUpperCase());
      await submit("not my password");
      await expect(page.getByRole("alert")).toHaveText(say("problem-wrong-login"));
      expect(await page.content()).not.toContain("not my password");
      await submit(PASSWORD);
      await expect(page).toHaveURL(`${site.url}/en`);
      if (scripts) await hydrated(page);
      const [cookie] = await page.context().cookies();
      expect(cookie).toMatchObject({ name: "session", httpOnly: true, sameSite: "Lax" });

      await page.getByRole("button", { name: say("logout-button") }).click();
      await expect(page.getByRole("link", { name: say("login-link"), exact: true })).toBeVisible();
      const replayed = await fetch(`${site.url}/en`, { headers: { cookie: `session=${cookie.value}` } });
      expect(await replayed.text()).not.toContain(email);
    });
  });
}

test("links among the shoppers' pages do not load the page anew", async ({ page, site }) => {
  await open(page, site.url);
  let loads = 0;
  page.on("load", () => loads++);
  await page.getByRole("link", { name: say("nav-shops"), exact: true }).click();
  await expect(page).toHaveTitle(`${say("shops-title")} · dealsforme`);
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(say("deals-title"));
  expect(loads).toBe(0);
  await page.getByRole("link", { name: "Italiano" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(translator("it")("deals-title"));
});

test("a page downloads only its own bundle, and links and Back lead from one bundle to another", async ({ page, site }) => {
  const bundles: string[] = [];
  page.on("request", (request) => bundles.push(...(/\w+(?=_bg\.wasm$)/.exec(request.url()) ?? [])));
  await open(page, site.url);
  await page.getByRole("banner").getByRole("link", { name: say("login-link"), exact: true }).click();
  await arriveAt(page, say("login-title"));
  await page.getByRole("link", { name: say("nav-owners") }).click();
  await arriveAt(page, say("page-title"));
  expect(bundles).toEqual(["browsing", "general", "legal"]);
  await page.goBack();
  await arriveAt(page, say("login-title"));
  await page.goBack();
  await arriveAt(page, say("deals-title"));
});

test("what does not exist is a 404 with a way on", async ({ page, site }) => {
  for (const path of ["/de", "/it/nothing", "/en/bot/confirm?token=made-up", "/en/bot/status?request=1.made-up"]) {
    expect((await page.goto(site.url + path))?.status(), path).toBe(404);
    await hydrated(page);
    await expect(page.getByRole("main").getByRole("link").first()).toBeVisible();
  }
  await expectAccessible(page);
});

test("a form from another site is refused", async ({ site }) => {
  const fields = { domain: "forged.example", email: "ana@forged.example" };
  for (const origin of ["https://other.example", "null", ""]) {
    expect((await site.post("/api/blocklist/request", fields, { origin })).status, origin).toBe(403);
  }
  expect((await site.post("/api/blocklist/request", { ...fields, note: "x".repeat(4_000_000) })).status).toBe(413);
  expect((await site.post("/api/blocklist/request", fields)).status).toBe(200);
  expect((await fetch(`${site.url}/en`)).headers.get("content-security-policy")).toMatch(/script-src 'self' 'nonce-/);
});
