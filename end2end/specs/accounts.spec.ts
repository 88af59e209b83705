import { readFile } from "node:fs/promises";

import type { Page } from "@playwright/test";

import { expectAccessible, logIn, open } from "../support/browsing.ts";
import { linkIn } from "../support/mail.ts";
import { PASSWORD, type Site } from "../support/site.ts";
import { expect, test } from "../support/test.ts";
import { LANGUAGES, translator } from "../support/translator.ts";

const say = translator("en");
const NEW_PASSWORD = "another long password";

const press = (page: Page, name: string): Promise<void> => page.getByRole("main").getByRole("button", { name }).click();

/** Logs in as a script would, and gives a way to ask whether that session still holds. */
async function elsewhere(site: Site, email: string, password = PASSWORD): Promise<() => Promise<boolean>> {
  const answer = await site.post("/api/login", { email, password });
  expect(answer.status).toBe(200);
  const cookie = answer.headers.getSetCookie()[0].split(";")[0];
  return async () => (await fetch(`${site.url}/api/account/export`, { headers: { cookie } })).ok;
}

for (const scripts of [true, false]) {
  test.describe(`${scripts ? "with" : "without"} JavaScript`, () => {
    test.use({ javaScriptEnabled: scripts });

    test("a forgotten password is reset by a link that works once and ends other sessions", async ({ page, site }) => {
      const email = `forgetful-${scripts}@mail.example`;
      await site.addAccount(email, "visitor");
      const isLoggedIn = await elsewhere(site, email);
      await open(page, `${site.url}/en/reset`, scripts);
      await page.getByLabel(say("login-email")).fill(` ${email} `);
      await press(page, say("link-button"));
      await expect(page.getByRole("status")).toHaveText(say("reset-sent", { email, lifetime: "2 hours" }));

      const link = linkIn(await site.mail.received(email));
      expect((await fetch(link)).status, "a mail scanner").toBe(200);
      expect(await isLoggedIn()).toBe(true);
      await open(page, link, scripts);
      await page.getByLabel(say("password-new")).fill("short");
      await press(page, say("choose-again-button"));
      await expect(page.getByText(say("field-error-too-short", { least: 8 }))).toBeVisible();
      await page.getByLabel(say("password-new")).fill(NEW_PASSWORD);
      await press(page, say("choose-again-button"));
      await expect(page.getByText(say("choose-done"))).toBeVisible();

      expect(await isLoggedIn()).toBe(false);
      await elsewhere(site, email, NEW_PASSWORD);
      expect((await fetch(link)).status).toBe(404);
      expect(site.server.output).not.toContain(link.split("=")[1]);
    });

    test("a member changes the password, downloads their data and deletes the account", async ({ page, site }) => {
      const email = `leaving-${scripts}@mail.example`;
      await site.addAccount(email, "visitor");
      const isLoggedIn = await elsewhere(site, email);
      await logIn(page, site, email);
      await open(page, `${site.url}/en/account`, scripts);
      const change = async (current: string) => {
        await page.getByLabel(say("change-current")).fill(current);
        await page.getByLabel(say("password-new")).fill(NEW_PASSWORD);
        await press(page, say("change-button"));
      };
      await change("not my password");
      await expect(page.getByText(say("field-error-wrong-password"))).toBeVisible();
      await change(PASSWORD);
      await expect(page.getByRole("status")).toHaveText(say("change-done"));
      await expect(page.getByLabel(say("password-new"))).toBeEmpty();
      expect(await isLoggedIn()).toBe(false);

      const download = page.waitForEvent("download");
      await page.getByRole("link", { name: say("export-button") }).click();
      const data: unknown = JSON.parse(await readFile(await (await download).path(), "utf8"));
      expect(data).toMatchObject({ account: { email }, logins: [{}], deals: [], votes: [] });

      await page.getByLabel(say("delete-password")).fill(NEW_PASSWORD);
      await press(page, say("delete-button"));
      await expect(page.getByText(say("delete-done"))).toBeVisible();
      expect((await site.post("/api/login", { email, password: NEW_PASSWORD })).status).toBe(401);
    });
  });
}

test("the answers are the same for an address with an account and one without", async ({ site }) => {
  await site.addAccount("here@mail.example", "visitor");
  const answers = async (email: string) => {
    const forms: [string, Record<string, string>][] = [
      ["/api/account/link", { email, purpose: "sign_up" }],
      ["/api/account/link", { email, purpose: "reset" }],
      ["/api/login", { email, password: "not my password" }],
    ];
    const responses = await Promise.all(forms.map(([route, fields]) => site.post(route, fields)));
    return Promise.all(responses.map(async (each) => [each.status, (await each.text()).replace(email, "")]));
  };
  const known = await answers("here@mail.example");
  expect(known.map(([status]) => status)).toEqual([200, 200, 401]);
  expect(await answers("away@mail.example")).toEqual(known);
});

test("what is for members needs a session, and a form of our own", async ({ site }) => {
  for (const route of ["account/change-password", "account/delete", "deals/check", "deals/submit", "deals/own"]) {
    expect((await site.post(`/api/${route}`, {})).status, route).toBe(401);
    expect((await site.post(`/api/${route}`, {}, { origin: "https://other.example" })).status, route).toBe(403);
  }
  for (const route of ["account/export", "deals/check/events?id=1"]) {
    const { status, headers } = await fetch(`${site.url}/api/${route}`);
    expect(status, route).toBe(401);
    expect(headers.get("content-security-policy")).toContain("default-src 'none'");
  }
});

for (const language of LANGUAGES) {
  test(`signing up is accessible on a phone, in ${language}`, async ({ page, site }) => {
    const [say, email] = [translator(language), `new-${language}@mail.example`];
    const expectTidy = async () => {
      await expectAccessible(page);
      expect((await page.getByRole("banner").boundingBox())?.height, "a header of two rows").toBeLessThan(120);
    };
    await page.setViewportSize({ width: 360, height: 740 });
    await open(page, `${site.url}/${language}/privacy`);
    await expect(page.getByRole("main")).toContainText(say("account-kept-deal"));
    await expectTidy();

    await open(page, `${site.url}/${language}/signup`);
    await page.getByLabel(say("login-email")).fill(email);
    await press(page, say("link-button"));
    await expect(page.getByRole("status")).toContainText(email);
    await expectTidy();
    const mail = await site.mail.received(email);
    expect(mail.Subject).toBe(say("mail-signup-subject"));

    await open(page, linkIn(mail));
    await expectTidy();
    await page.getByLabel(say("password-new")).fill(PASSWORD);
    await press(page, say("choose-first-button"));
    await expect(page.getByLabel(say("terms-accept"))).toHaveAccessibleDescription(say("field-error-unticked"));
    await page.getByLabel(say("terms-accept")).check();
    await press(page, say("choose-first-button"));
    await expect(page.getByText(say("own-deals-empty"))).toBeVisible();
    await expectTidy();
    await page.getByRole("link", { name: say("settings-title") }).click();
    await expect(page.getByText(say("settings-lead", { email }))).toBeVisible();
    await expectTidy();
  });
}
