// Any product's page, and the ways to it.

import { tmpdir } from "node:os";

import type { Page } from "@playwright/test";

import { arriveAt, expectAccessible, logIn, open, tabTo } from "../support/browsing.ts";
import { Running } from "../support/programs.ts";
import { BINARY } from "../support/site.ts";
import { expect, test } from "../support/test.ts";
import { LANGUAGES, translator } from "../support/translator.ts";

const say = translator("en");

async function structuredData(page: Page): Promise<Record<string, unknown>[]> {
  const scripts = await page.locator('script[type="application/ld+json"]').allTextContents();
  return scripts.map((text) => JSON.parse(text) as Record<string, unknown>);
}

for (const [scripts, own, gtin] of [[true, "scripted", "8001090621009"], [false, "plain", "8410076472885"]] as const) {
  test.describe(`${scripts ? "with" : "without"} JavaScript`, () => {
    test.use({ javaScriptEnabled: scripts });

    test("one box finds a deal or a product, which can then be watched at any shop", async ({ page, site }) => {
      const [shop, rival, email] = [`${own}-coffee.example`, `${own}-rival.example`, `${own}-hunter@mail.example`];
      const coffee = { name: `Moka${own} beans 500 g`, price: "8", was: "8", more: { gtin13: gtin } };
      const pot = { name: `Moka${own} pot`, price: "20", was: "40" };
      await Promise.all([
        site.crawl(shop, [coffee, pot], ["--country", "IT"]),
        site.crawl(rival, [{ ...coffee, name: "Caffè in grani 500 g", price: "7.50", was: "7.50" }], ["--country", "IT"]),
        site.addAccount(email, "visitor"),
      ]);
      await logIn(page, site, email);
      const requests = site.shops.seenBy(shop).length;
      const search = async (text: string) => {
        await open(page, `${site.url}/en`, scripts);
        await page.getByRole("searchbox").fill(text);
        await page.getByRole("searchbox").press("Enter");
      };
      await search(`moka${own}`);
      await expect(page.locator(".card h2")).toHaveText([pot.name, coffee.name]);
      await search(`Look! https://www.${shop}/p/1?utm_source=app&ref=friend.`);
      await arriveAt(page, pot.name, scripts);
      await expect(page).toHaveURL(new RegExp(`/en/deals/\\d+-moka${own}-pot$`));
      await search(`https://${own}-stranger.example/p/1`);
      await expect(page.getByRole("status")).toContainText(say("address-unknown-shop", { shop: `${own}-stranger.example` }));
      await page.getByRole("link", { name: say("address-submit") }).click();
      await expect(page.locator("input[name=url]").first()).toHaveValue(`https://${own}-stranger.example/p/1`);

      await search(gtin.replace(/^(.)(.{6})/, "$1 $2 "));
      await expect(page.locator(".card .shop > :first-child")).toHaveText([rival, shop]);
      await page.getByRole("link", { name: coffee.name }).click();
      await arriveAt(page, coffee.name, scripts);
      await expect(page.locator(".offer .prices")).toHaveText("€8.00 €16.00 per kg");
      await expect(page.locator(".other-shops li")).toContainText(/€0\.50 less\s*€7\.50\s*Caffè in grani 500 g · Seen/);
      await expect(page.locator('meta[name="robots"]')).toHaveAttribute("content", "noindex");

      await page.getByLabel(say("watch-shops")).selectOption("IT");
      for (const [target, answer] of [
        ["0", say("field-error-zero-target")],
        ["$7", say("field-error-target-in-other-currency")],
        ["7", `${say("watch-until", { target: "€7.00" })} ${say("watch-in-country", { country: "Italy" })}`],
      ] as const) {
        await page.getByLabel(say("watch-target")).fill(target);
        await page.getByRole("button", { name: say("watch-button") }).click();
        await expect(page.locator(".watch")).toContainText(answer);
      }
      await page.getByRole("link", { name: say("digest-manage") }).click();
      await expect(page.locator(".saved li")).toContainText(new RegExp(`€8\\.00 at ${shop}.*Lowest: €7\\.50 at ${rival}`));
      expect([site.shops.seenBy(shop).length, site.shops.seenBy(`${own}-stranger.example`)]).toEqual([requests, []]);
    });
  });
}

test("a share, the bookmarklet and the scanner each lead to a product, whose title stays text", async ({ page, site }) => {
  const name = "Tin </script><!-- of tea";
  await site.crawl("shared.example", [{ name: name.replaceAll("<", "&lt;"), price: "5", was: "5", more: { gtin13: "5000208001002" } }]);
  // Chromium has no detector on Linux, and this machine may have no camera.
  await page.addInitScript(() => {
    class BarcodeDetector {
      static getSupportedFormats = () => Promise.resolve(["ean_13"]);
      detect = (video: HTMLVideoElement) => Promise.resolve(video.videoWidth ? [{ rawValue: "5000208001002" }] : []);
    }
    Object.assign(window, { BarcodeDetector });
    if (!navigator.mediaDevices) return;
    navigator.mediaDevices.getUserMedia = () => {
      const canvas = document.createElement("canvas");
      setInterval(() => canvas.getContext("2d")?.fillRect(0, 0, 9, 9), 50);
      return Promise.resolve(canvas.captureStream());
    };
  });
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, `${site.url}/fr/products`);
  await expectAccessible(page);
  const bookmarklet = await page.getByRole("link", { name: translator("fr")("bookmarklet-name") }).getAttribute("href");
  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { share_target: target, icons } = JSON.parse(data ?? "");
  expect((await fetch(site.url + icons[1].src)).headers.get("content-type")).toBe("image/png");

  await page.getByRole("button", { name: translator("fr")("scan-button") }).click();
  await arriveAt(page, name);

  const shared = new URLSearchParams({ [target.params.title]: "Tea", [target.params.text]: "See http://shared.example/p/0" });
  await open(page, `${site.url}${target.action}?${shared}`);
  await arriveAt(page, name);
  expect(await structuredData(page)).toMatchObject([
    { "@type": "BreadcrumbList", itemListElement: [{ position: 1 }, { item: `${site.url}/fr/categories/food` }, { name: "shared.example" }, { name, item: page.url() }] },
    { "@type": "Product", name, gtin: "5000208001002", offers: { price: "5.00", priceCurrency: "EUR" } },
  ]);

  await page.route("http://shared.example/p/**", (route) => route.fulfill({ contentType: "text/html", body: "<h1>A shop</h1>" }));
  await page.goto("http://shared.example/p/0?utm_medium=mail&x=1");
  await page.evaluate((address) => location.assign(address), bookmarklet ?? "");
  await arriveAt(page, name);
});

test("a history has ranges, is read by pointer and keyboard, and is offered to search engines", async ({ page }) => {
  test.slow();
  const demo = new Running(BINARY, ["demo"], { DEALSFORME_LISTEN: "127.0.0.1:0" }, tmpdir());
  try {
    const url = await demo.printed(/running at (\S+)\n/);
    const ask = async (path: string) => (await fetch(`${url}api/v1/${path}`)).json();
    const [deal] = (await ask("deals?verdict=real&sort=best")).deals;
    const { price_history: history, usual_price: usual } = await ask(`products/${deal.product_id}`);
    await open(page, `${url}en/products/${deal.product_id}`);
    await expect(page.locator(".level .answer")).toContainText("the lowest price that we have seen");
    await expect(page.locator(".level .usual .figure")).toContainText(usual);
    await expect(page.locator('meta[name="robots"]')).toHaveCount(0);
    const canonical = (await page.locator('link[rel="canonical"]').getAttribute("href")) ?? "";
    expect(canonical).toMatch(new RegExp(`/en/products/${deal.product_id}-[a-z]`));
    expect(await (await fetch(`${url}sitemap.xml`)).text()).toContain("part=products-0");
    expect(await (await fetch(`${url}sitemap.xml?part=products-0`)).text()).toContain(`<loc>${canonical}</loc>`);

    const [slider, reading] = [page.getByRole("slider"), page.locator(".reading")];
    await tabTo(page, slider);
    await page.keyboard.press("Home");
    await expect(slider).toHaveAttribute("aria-valuetext", new RegExp(`${history[0].price}$`));
    const firstDay = await reading.innerText();
    await page.keyboard.press("ArrowRight");
    await expect(reading).not.toHaveText(firstDay);
    const width = (await page.locator(".plot").boundingBox())?.width ?? 0;
    await page.locator(".plot").hover({ position: { x: width - 2, y: 40 } });
    await expect(reading).toContainText(deal.price);

    const month = page.getByRole("link", { name: "30 days" });
    const length = ([start = "", end = ""]: string[]) => (Date.parse(`${end} UTC`) - Date.parse(`${start} UTC`)) / 86_400_000;
    const shownLength = async () => length(await page.locator(".chart .days span").allInnerTexts());
    expect(await shownLength()).toBeGreaterThan(30);
    await month.click();
    await expect.poll(shownLength).toBe(30);
    const withoutScripts = await (await fetch(new URL((await month.getAttribute("href")) ?? "", url))).text();
    expect(length(/"days"><span>(.*?)<\/span><span>(.*?)</.exec(withoutScripts)?.slice(1) ?? [])).toBe(30);

    await page.setViewportSize({ width: 360, height: 740 });
    for (const language of LANGUAGES) {
      await open(page, `${url}${language}/products/${deal.product_id}`);
      await expectAccessible(page);
    }
    await open(page, `${url}it?q=pro`);
    await expect(page.locator(".card.product").first()).toBeVisible();
    await expectAccessible(page);
    await open(page, `${url}it`);
    const card = page.locator(".card", { hasText: "Felpa" });
    const more = Number(/\d+/.exec(await card.locator(".basis").first().innerText())?.[0]);
    await card.locator("h2 a").click();
    await expect(page.locator(".versions a")).toHaveCount(more);
    // Pictures that are still loading would fail once the demo's shops are gone.
    await page.close();
  } finally {
    expect(await demo.stop("SIGINT")).toBe(0);
  }
});
