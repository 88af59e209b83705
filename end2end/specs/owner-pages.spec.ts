// The owners' pages off the plain path.

import type { Page } from "@playwright/test";

import { arriveAt, expectAccessible, hydrated, open } from "../support/browsing.ts";
import { linkIn } from "../support/mail.ts";
import type { Site } from "../support/site.ts";
import { expect, test } from "../support/test.ts";
import { translator } from "../support/translator.ts";

const say = translator("en");
const LAMP = [{ name: "Lamp", price: "30", was: "40" }];

async function fill(page: Page, domain: string, email: string): Promise<void> {
  await page.locator("[name=domain]").fill(domain);
  await page.locator("[name=email]").fill(email);
}

async function recordLink(site: Site, domain: string): Promise<string> {
  await site.post("/api/record/request", { domain, email: `ana@${domain}` });
  return linkIn(await site.mail.received(`ana@${domain}`));
}

for (const scripts of [true, false]) {
  test.describe(`${scripts ? "with" : "without"} JavaScript`, () => {
    test.use({ javaScriptEnabled: scripts });
    const expectSound = (page: Page) => (scripts ? expectAccessible(page) : undefined);
    const settled = (page: Page) => (scripts ? hydrated(page) : undefined);

    /** Pastes a `www.` address, presses Enter, and opens the mailed link. */
    async function upToTheButton(page: Page, site: Site, domain: string): Promise<void> {
      await open(page, `${site.url}/en/bot`, scripts);
      await fill(page, `https://www.${domain}/sale`, `ana@${domain}`);
      await expect(page.locator("#stop").getByRole("checkbox")).toBeChecked();
      await page.keyboard.press("Enter");
      await arriveAt(page, say("request-status-press-title"), scripts);
      await open(page, linkIn(await site.mail.received(`ana@${domain}`)), scripts);
      await expect(page.getByLabel(say("scope-whole", { domain }))).toBeChecked();
    }

    test("a pasted www address stops the whole domain, and the result can be opened again", async ({ page, site }) => {
      const domain = `whole-${scripts}.example`;
      const source = await site.crawl(domain, LAMP);
      await upToTheButton(page, site, domain);
      await expectSound(page);
      await page.getByRole("button", { name: say("confirm-button") }).click();
      await arriveAt(page, say("request-status-listed-title"), scripts);
      await expect(page.getByRole("main")).toContainText(`One deal of ${domain} is shown`);
      await expect(site.run(["source", "read", source])).rejects.toThrow(/do-not-fetch list/);

      await site.run(["deals", "take-down", domain]);
      await open(page, page.url(), scripts);
      await expect(page.getByRole("main")).toContainText(say("state-deals-taken-down", { domain }));
    });

    test("whoever keeps www learns what goes on, and can stop that too", async ({ page, site }) => {
      const domain = `narrow-${scripts}.example`;
      await upToTheButton(page, site, domain);
      await page.getByLabel(say("scope-typed", { domain: `www.${domain}` })).check();
      await page.getByRole("button", { name: say("confirm-button") }).click();
      await arriveAt(page, say("request-status-partial-title", { entry: `www.${domain}` }), scripts);
      await expect(page.getByRole("main")).toContainText(say("state-parent-unlisted", { parent: domain }));
      await expectSound(page);
      await page.getByRole("button", { name: say("request-status-stop-parent", { domain }) }).click();
      await expect(page.getByLabel(say("stop-domain"))).toHaveValue(domain);
    });

    test("a bounce is shown with the address, and leads back to the filled form", async ({ page, startSite }) => {
      const site = await startSite({}, ["--smtp-allowed-recipients", "^(ana|legal)@"]);
      for (const [path, button] of [["bot", "stop-button"], ["bot/record", "record-ask-button"]]) {
        await open(page, `${site.url}/en/${path}`, scripts);
        await fill(page, "shop.example", "anna@shop.example");
        await page.getByRole("button", { name: say(button) }).click();
        await page.waitForURL(/status/);
        await expect(async () => {
          await open(page, page.url(), scripts);
          await expect(page.getByRole("alert")).toHaveText(say("state-mail-bounced", { email: "anna@shop.example" }), { timeout: 500 });
        }).toPass();
        await expectSound(page);

        await page.getByRole("button", { name: say("request-status-ask-again") }).click();
        const email = page.getByLabel(say("stop-email"));
        await expect(email).toHaveValue("anna@shop.example");
        await expect(page.getByLabel(say("stop-domain"))).toBeInViewport();
        await settled(page);
        await email.fill("ana@shop.example");
        await email.press("Enter");
        await arriveAt(page, say("request-status-press-title"), scripts);
      }
    });

    test("two taps on Send on a slow line make one request", async ({ page, site }) => {
      const domain = `taps-${scripts}.example`;
      await open(page, `${site.url}/en/bot`, scripts);
      await fill(page, domain, `taps.${scripts}@gmail.com`);
      const devTools = await page.context().newCDPSession(page);
      const send = page.getByRole("button", { name: say("stop-button") });
      await send.scrollIntoViewIfNeeded();
      const { x, y } = (await send.boundingBox()) ?? { x: 0, y: 0 };
      const tap = async () => {
        for (const type of ["mousePressed", "mouseReleased"] as const) {
          await devTools.send("Input.dispatchMouseEvent", { type, x: x + 10, y: y + 10, button: "left", clickCount: 1 });
        }
      };
      // The first request has arrived, and its status page has not.
      let release = () => {};
      const released = new Promise<void>((resolve) => (release = resolve));
      await page.route(scripts ? "**/status?*" : "**/api/blocklist/request", async (route) => {
        const response = await route.fetch({ maxRedirects: 0 });
        await released;
        await route.fulfill({ response }).catch(() => {});
      });
      const requests = async () => (await site.rows("request", "list")).filter((row) => row.domain === domain);
      await tap();
      await expect.poll(requests).toHaveLength(1);
      await tap();
      release();
      await arriveAt(page, say("request-status-person-title"), scripts);
      expect(await requests()).toHaveLength(1);
    });

    test("no address of an owner's is a dead end", async ({ page, site }) => {
      for (const [path, title] of [
        ["/bot/", "page-title"],
        ["/bot)", "page-title"],
        ["/bot)%22", "page-title"],
        ["/en/bot/", "page-title"],
        ["/bot/record", "record-ask-title"],
      ]) {
        await open(page, site.url + path, scripts);
        await arriveAt(page, say(title), scripts);
      }
      expect((await page.goto(`${site.url}/api/blocklist/confirm`))?.status()).toBe(405);
      await page.getByRole("link", { name: say("footer-crawler") }).click();
      await arriveAt(page, say("page-title"), scripts);
      for (const path of ["/en/bot/record?token=cut", "/api/record.csv?token=cut"]) {
        await open(page, site.url + path, scripts && path.startsWith("/en"));
        await page.getByRole("link", { name: say("problem-new-link") }).click();
        await arriveAt(page, say("record-ask-title"), scripts);
      }
    });

    test("links to the form and to a section land on them", async ({ page, site }) => {
      const record = await recordLink(site, `anchors-${scripts}.example`);
      for (const [from, link, section] of [
        [record, say("record-stop"), "#stop"],
        [`${site.url}/en/bot/record`, say("record-ask-kept"), "#data"],
        [`${site.url}/en/privacy`, say("privacy-owners"), "#data"],
        [`${site.url}/en/bot`, "The form below", "#stop"],
      ]) {
        await open(page, from, scripts);
        await page.getByRole("link", { name: link }).click();
        await expect(page.locator(`${section} > h2`)).toBeInViewport();
        await expect(page.locator(section)).toBeFocused();
      }
    });
  });
}

test("Send shows that it is busy", async ({ page, site }) => {
  await open(page, `${site.url}/en/bot`);
  await page.route("**/api/blocklist/request", () => {});
  await fill(page, "busy.example", "ana@busy.example");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: say("stop-button") })).toHaveAttribute("aria-busy", "true");
});

test("every owner's page can be left by a link within the site", async ({ page, site }) => {
  const domain = "leaving.example";
  const record = await recordLink(site, domain);
  const { reference } = (await (await site.post("/api/blocklist/request", { domain, email: `bo@${domain}` })).json()) as { reference: string };
  const button = linkIn(await site.mail.received(`bo@${domain}`));
  for (const address of [record, button, `${site.url}/en/bot/status?request=${reference}`, `${site.url}/en/bot/record`]) {
    for (const [link, title] of [["footer-crawler", "page-title"], ["privacy-title", "privacy-title"]]) {
      await open(page, address);
      // Its forecast and its check are then still to come.
      for (const field of await page.getByLabel(say("stop-domain")).all()) await field.fill(domain);
      await page.getByRole("contentinfo").getByRole("link", { name: say(link) }).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(say(title));
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 700)));
    }
  }
});

test.describe("in French at 320 px", () => {
  test.use({ viewport: { width: 320, height: 640 } });
  const dire = translator("fr");

  test("the header is tidy and the forecast does not move Send", async ({ page, site }) => {
    await open(page, `${site.url}/fr/bot`);
    expect((await page.getByRole("banner").boundingBox())?.height).toBeLessThan(150);
    for (const link of await page.locator(".languages a").all()) {
      const { width, height } = (await link.boundingBox()) ?? { width: 0, height: 0 };
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    const place = () => page.getByRole("button", { name: dire("stop-button") }).evaluate((send) => (send as HTMLElement).offsetTop);
    const before = await place();
    await fill(page, "www.boutique.example", "ana@gmail.com");
    await expect(page.locator(".outlook")).toContainText(dire("forecast-provider"));
    expect(await place()).toBe(before);
    await expectAccessible(page);
  });

  test("the record's form names an error once", async ({ page, site }) => {
    await open(page, `${site.url}/fr/bot/record`);
    await fill(page, "boutique.example", "ana@gmail.com");
    await expect(page.getByText(dire("field-error-proves-nothing"))).toHaveCount(1);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toBeVisible();
    await expect(page.getByText(dire("field-error-proves-nothing"))).toHaveCount(1);
  });
});
