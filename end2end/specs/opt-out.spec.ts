import type { Page } from "@playwright/test";

import { activate, arriveAt, expectAccessible, open, typeInto } from "../support/browsing.ts";
import { linkIn } from "../support/mail.ts";
import { CONTACT, type Site } from "../support/site.ts";
import { expect, test } from "../support/test.ts";
import { type Language, LANGUAGES, translator } from "../support/translator.ts";

test.use({ viewport: { width: 360, height: 740 } });

/** From the top of the legal page to the filled form, by keyboard alone. */
async function fillForm(page: Page, site: Site, language: Language, scripts: boolean, typed: string[]) {
  const say = translator(language);
  await open(page, `${site.url}/${language}/bot`, scripts);
  await activate(page, page.locator("header").getByRole("link", { name: say("page-stop"), exact: true }));
  for (const [index, label] of ["stop-domain", "stop-email", "stop-note"].slice(0, typed.length).entries()) {
    await typeInto(page, page.getByLabel(say(label)), typed[index]);
  }
}

for (const scripts of [true, false]) {
  test.describe(`${scripts ? "with" : "without"} JavaScript`, () => {
    test.use({ javaScriptEnabled: scripts });
    const expectSound = (page: Page) => (scripts ? expectAccessible(page) : undefined);
    const expectForecast = (page: Page, text: string) => (scripts ? expect(page.locator(".outlook")).toContainText(text) : undefined);

    for (const language of LANGUAGES) {
      const say = translator(language);
      const send = (page: Page) => activate(page, page.getByRole("button", { name: say("stop-button") }));

      test(`an owner stops the next request by a mailed link, in ${language}`, async ({ page, site }) => {
        const domain = `link-${language}-${scripts}.example`;
        const source = await site.crawl(domain, [{ name: "Lamp", price: "30", was: "40" }]);
        const seen = site.shops.seenBy(domain).length;
        expect(seen).toBeGreaterThan(0);

        await fillForm(page, site, language, scripts, [` HTTPS://${domain.toUpperCase()}./sale?x=1 `, `Ana@${domain}`]);
        await expectForecast(page, say("forecast-domain", { domain }));
        await expectForecast(page, say("forecast-link"));
        await expectSound(page);
        await send(page);
        await arriveAt(page, say("request-status-press-title"), scripts);
        await expectSound(page);
        const statusPage = page.url();

        const mail = await site.mail.received(`ana@${domain}`);
        expect(mail.Subject).toBe(say("mail-stop-link-subject", { domain }));
        expect(mail.HTML).toContain(`href="${linkIn(mail)}"`);
        await open(page, linkIn(mail), scripts);
        await arriveAt(page, say("confirm-title", { domain }), scripts);
        await expectSound(page);
        expect(await site.run(["blocklist", "list"])).not.toContain(domain);

        await activate(page, page.getByRole("main").getByRole("button"));
        await arriveAt(page, say("request-status-listed-title"), scripts);
        await expectSound(page);
        expect((await site.mail.received(`ana@${domain}`, 2)).Subject).toBe(say("mail-listed-subject", { domain }));
        await open(page, statusPage, scripts);
        await arriveAt(page, say("request-status-listed-title"), scripts);

        await expect(site.run(["source", "read", source])).rejects.toThrow(/do-not-fetch list/);
        expect(site.shops.seenBy(domain)).toHaveLength(seen);
      });

      test(`a person decides a request from webmail, in ${language}`, async ({ page, site }) => {
        const domain = `person-${language}-${scripts}.example`;
        const email = `${language}.${scripts}@gmail.com`;
        await fillForm(page, site, language, scripts, [domain, email, "It is my shop."]);
        await expectForecast(page, say("forecast-provider"));
        await send(page);
        await arriveAt(page, say("request-status-person-title"), scripts);
        await expect(page.getByText(`_dealsforme.${domain}`)).toBeVisible();
        await expectSound(page);
        expect(await site.mail.to(email)).toEqual([]);

        const request = (await site.rows("request", "list")).find((row) => row.domain === domain);
        expect(request).toMatchObject({ email, note: "It is my shop.", note_standing: "unconfirmed" });
        const [decision, outcome] = scripts ? ["decline", "declined"] : ["accept", "listed"];
        await site.run(["request", decision, String(request?.id), "--reply", "<b>Thanks</b>"]);

        const mail = await site.mail.received(email);
        expect(mail.Subject).toBe(say(`mail-${outcome}-subject`, { domain }));
        expect(mail.HTML).toContain("&lt;b&gt;Thanks");
        await open(page, page.url(), scripts);
        await arriveAt(page, say(`request-status-${outcome}-title`), scripts);
        await expectSound(page);
      });
    }

    const say = translator("en");
    const send = (page: Page) => page.getByRole("button", { name: say("stop-button") }).click();

    test("a refusal keeps what was typed, as text, and names the field", async ({ page, site }) => {
      const note = `\n</textarea><img src=x onerror="alert(1)"> &amp; more`;
      await fillForm(page, site, "en", scripts, ["co.uk", `"Ana" <ana@shop.example>`, note]);
      await send(page);
      await expect(page.getByRole("alert")).toBeFocused();
      const domain = page.getByLabel(say("stop-domain"));
      await expect(domain).toHaveAttribute("aria-invalid", "true");
      await expect(domain).toHaveAccessibleDescription(new RegExp(say("field-error-domain-public-suffix")));
      await expect(domain).toHaveValue("co.uk");
      await expect(page.getByLabel(say("stop-email"))).toHaveValue(`"Ana" <ana@shop.example>`);
      await expect(page.getByLabel(say("stop-note"))).toHaveValue(note);
      await expectSound(page);

      await domain.fill(`mended-${scripts}.example`);
      await send(page);
      await arriveAt(page, say("request-status-person-title"), scripts);
    });

    test("a capped owner learns that mailed links still work, and how to reach a person", async ({ page, site }) => {
      const [domain, email] = [`capped-${scripts}.example`, `ana@capped-${scripts}.example`];
      for (let sent = 0; sent < 3; sent++) await site.post("/api/blocklist/request", { domain, email });
      await fillForm(page, site, "en", scripts, [domain, email]);
      await send(page);
      await expect(page.getByRole("alert")).toContainText(say("problem-capped-email"));
      await expect(page.getByRole("alert")).toContainText(say("problem-capped-way-on", { contact: CONTACT }));
      await expect(page.getByLabel(say("stop-email"))).toHaveValue(email);
    });

    test("a domain that is listed already needs nothing more", async ({ page, site }) => {
      const domain = `already-${scripts}.example`;
      await site.run(["blocklist", "add", domain]);
      await fillForm(page, site, "en", scripts, [`eu.${domain}`, `ana@${domain}`]);
      await send(page);
      await expect(page.getByRole("status")).toContainText(`${domain} is on the do-not-fetch list`);
    });

    test("the owner sees a note before the press, and can disown it", async ({ page, site }) => {
      const [domain, note] = [`noted-${scripts}.example`, "Take <b>all</b> deals down"];
      await site.post("/api/blocklist/request", { domain, email: `ana@${domain}`, note });
      const mail = await site.mail.received(`ana@${domain}`);
      expect(mail.Text + mail.HTML).not.toContain("deals down");
      await open(page, linkIn(mail), scripts);
      await expect(page.getByRole("blockquote")).toHaveText(note);
      await expectSound(page);
      await page.getByLabel(say("confirm-disown")).check();
      await page.getByRole("button", { name: say("confirm-button") }).click();
      await arriveAt(page, say("request-status-listed-title"), scripts);
      const request = (await site.rows("request", "list")).find((row) => row.domain === domain);
      expect(request).toMatchObject({ state: "listed", note_standing: "disowned" });
    });
  });
}

test.describe("as one types", () => {
  const say = translator("en");

  test("syntax is checked with no round trip", async ({ page, site }) => {
    await open(page, `${site.url}/en/bot`);
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    const [domain, email] = [page.getByLabel(say("stop-domain")), page.getByLabel(say("stop-email"))];
    for (const [typed, fieldError] of [
      ["127.0.0.1", "field-error-domain-ip-address"],
      ["a.example, b.example", "field-error-domain-several"],
      ["shop", "field-error-domain-malformed"],
      ["0x7f.1", "field-error-domain-ip-address"],
      ["my shop.example", "field-error-domain-malformed"],
      [`${"è".repeat(70)}.example`, "field-error-domain-too-long"],
      ["shop^.example", "field-error-domain-malformed"],
    ]) {
      await domain.fill(typed);
      await expect(domain).toHaveAccessibleDescription(new RegExp(say(fieldError)));
    }
    await page.getByRole("button", { name: say("stop-button") }).click();
    await expect(domain).toBeFocused();
    await expect(email).toHaveAccessibleDescription(new RegExp(say("field-error-email-empty")));
    expect(requests.filter((url) => url.includes("/api/"))).toEqual([]);
  });

  test("the forecast follows the choice about www", async ({ page, site }) => {
    await fillForm(page, site, "en", true, ["www.Caffè.example", "info@xn--caff-8oa.example"]);
    await expect(page.locator(".outlook")).toContainText(say("forecast-link"));
    await expect(page.locator(".outlook")).toContainText("This covers caffè.example (xn--caff-8oa.example)");
    await page.getByLabel(say("scope-whole", { domain: "caffè.example" })).uncheck();
    await expect(page.locator(".outlook")).toContainText("This covers www.caffè.example (www.xn--caff-8oa.example)");
    await expect(page.locator(".outlook")).toContainText("It does not cover caffè.example");
  });

  test("an international address is shown back in its own script", async ({ page, site }) => {
    await fillForm(page, site, "en", true, ["müller.example", "info@Müller.example"]);
    await page.getByRole("button", { name: say("stop-button") }).click();
    await arriveAt(page, say("request-status-press-title"));
    await expect(page.getByRole("main")).toContainText("info@müller.example");
  });

  test("what was typed and sent before the bundle arrived is kept", async ({ page, site }) => {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route("**/*.wasm", (route) => released.then(() => route.continue().catch(() => {})));
    await fillForm(page, site, "en", false, ["co.uk", "ana@early.example"]);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toBeVisible();
    await page.getByLabel(say("stop-note")).fill("typed early");
    release();
    await expect(page.locator("html")).toHaveAttribute("data-hydrated");
    await expect(page).toHaveURL(`${site.url}/en/bot`);
    await expect(page.getByLabel(say("stop-note"))).toHaveValue("typed early");
    await page.getByLabel(say("stop-domain")).fill("early.example");
    await expect(page.locator(".outlook")).toContainText(say("forecast-link"));
  });
});
