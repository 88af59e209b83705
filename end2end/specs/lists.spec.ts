// A list keeps its context, its filters and the visitor's place.

import { EventEmitter, once } from "node:events";

import { arriveAt, expectAccessible, hydrated, logIn, open } from "../support/browsing.ts";
import { answer, enter, rows, told } from "../support/dashboard.ts";
import { listing } from "../support/shops.ts";
import { expect, test } from "../support/test.ts";
import { translator } from "../support/translator.ts";

const say = translator("en");

for (const scripts of [true, false]) {
  test.describe(`${scripts ? "with" : "without"} JavaScript`, () => {
    test.use({ javaScriptEnabled: scripts });

    test("a search on a shop's or a category's page stays there, and each filter can be removed", async ({ page, site }) => {
      const [shop, word] = scripts ? ["scripted-context.example", "lead"] : ["plain-context.example", "collar"];
      const products = [{ name: `Dog ${word}`, price: "20", was: "40" }, { name: `Cat ${word}`, price: "90", was: "200" }];
      await site.crawl(shop, products, ["--category", "pets"]);
      for (const [path, heading, own] of [[`shops/${shop}`, shop, `at ${shop}`], ["categories/pets", "Pets", "Pets"]] as const) {
        await open(page, `${site.url}/en/${path}`, scripts);
        await page.getByRole("searchbox").fill(word);
        await page.locator(".search summary").click();
        await page.getByLabel(say("search-max-price")).fill("50");
        await page.getByRole("button", { name: say("search-apply") }).click();
        await expect(page.locator(".in-force a")).toHaveText([own, "up to 50.00"]);
        await expect(page.locator(".card h2")).toHaveText([`Dog ${word}`]);
        await page.getByRole("link", { name: say("filter-remove", { filter: "up to 50.00" }) }).click();
        await expect(page.locator(".card")).toHaveCount(2);
        await arriveAt(page, heading, scripts);
        await page.getByRole("link", { name: say("filter-remove", { filter: own }) }).click();
        await expect(page).toHaveURL(`${site.url}/en?q=${word}`);
      }
    });
  });
}

test("Back returns to the same place, also after being offline, and another language starts anew", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await site.crawl("place.example", Array.from({ length: 63 }, (_, n) => ({ name: `Mug ${n}`, price: `${20 + n}`, was: "100" })));
  await open(page, `${site.url}/en/shops/place.example?sort=price&max_price=90`);
  const [more, mug] = [page.getByRole("link", { name: say("deals-more") }), page.getByRole("link", { name: "Mug 30", exact: true })];
  await mug.click();
  await arriveAt(page, "Mug 30");
  await page.context().setOffline(true);
  await page.goBack();
  await page.getByRole("link", { name: say("retry") }).click();
  await expect(page.getByText(say("problem-offline"))).toBeVisible();
  await page.context().setOffline(false);
  await expect(mug).toBeInViewport();
  await expect(page.locator(".in-force")).toContainText("up to 90.00");

  await more.click();
  await expect(page.locator(".card")).toHaveCount(3);
  await page.goBack();
  await expect(more).toBeInViewport();
  await expect(mug).not.toBeInViewport();

  await more.click();
  await expect(page.locator(".card")).toHaveCount(3);
  await page.getByRole("link", { name: "Italiano" }).click();
  await expect(page).toHaveURL(`${site.url}/it/shops/place.example?max_price=90&sort=price`);
});

test("filters keep a choice while the list loads and clear before they are applied, and menus close and fit", async ({ page, site }) => {
  await site.crawl("menus.example", [{ name: "Vase", price: "20", was: "40" }], ["--country", "IT"]);
  await open(page, `${site.url}/en`);
  const [verdict, most] = [page.getByLabel(say("search-verdict")), page.getByLabel(say("search-max-price"))];
  await page.locator(".search summary").click();
  await verdict.selectOption("real");
  await most.fill("5");
  await page.getByRole("link", { name: say("search-clear") }).click();
  for (const field of [verdict, most]) await expect(field).toHaveValue("");

  const network = new EventEmitter();
  const held = once(network, "free");
  await page.route("**/api/deals/*", (route) => held.then(() => route.continue()));
  await page.getByRole("searchbox").fill("vase");
  await page.getByRole("searchbox").press("Enter");
  await expect(page.getByText(say("loading"))).toBeVisible();
  await verdict.selectOption("unknown");
  network.emit("free");
  await expect(page.locator(".card h2")).toHaveText(["Vase"]);
  await expect(verdict).toHaveValue("unknown");

  const [summary, countries] = [page.locator(".countries summary"), page.locator(".countries nav")];
  for (const close of [() => page.keyboard.press("Escape"), () => page.getByRole("searchbox").click()]) {
    await summary.click();
    await expect(countries).toBeVisible();
    await close();
    await expect(countries).toBeHidden();
  }

  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, `${site.url}/fr?q=vase&country=all`);
  for (const size of ["100%", "200%"]) {
    await page.locator("html").evaluate((root, size) => (root.style.fontSize = size), size);
    for (const link of await page.locator(".orders a, .masthead a:visible").all()) {
      const box = await link.boundingBox();
      expect(Number(box?.x) + Number(box?.width), `${await link.innerText()} at ${size}`).toBeLessThanOrEqual(390);
    }
  }
});

test("an ended deal reads as ended, and says what its product costs now", async ({ page, site }) => {
  const [shop, email] = ["ended.example", "ended@mail.example"];
  const [source] = await Promise.all([site.crawl(shop, [{ name: "Toaster", price: "150", was: "250" }]), site.addAccount(email, "visitor")]);
  await logIn(page, site, email);
  await open(page, `${site.url}/en/shops/${shop}`);
  await page.getByRole("link", { name: "Toaster" }).click();
  await expect(page.getByRole("button", { name: say("vote-up") })).toBeVisible();
  site.shops.serve(`${shop}/sale`, listing([{ name: "Toaster", price: "185", was: "185" }]));
  for (const command of [["source", "pause", source], ["source", "approve", source], ["tick"]]) await site.run(command);
  await page.reload();
  await hydrated(page);
  await expect(page.locator(".deal.ended .notice")).toContainText(say("deal-price-now", { price: "€185.00" }));
  await expect(page.locator(".discounts")).toContainText(say("prior-ended"));
  await expect(page.locator(".votes, .discounts .real")).toHaveCount(0);
  await expect(page.locator('meta[name="description"]')).toHaveAttribute("content", say("deal-ended-summary", { price: "€150.00", shop }));
  await expectAccessible(page);
  await page.getByRole("link", { name: say("deal-product") }).click();
  await expect(page.locator(".offer .prices")).toHaveText("€185.00");
  await expect(page.locator(".reductions li")).toContainText("€150.00");
});

test("a deal that has ended no longer gives its voucher code", async ({ page, site }) => {
  await enter(page, site, "", "admin");
  site.shops.serve("voucher.example/p", { body: "Teapot" });
  const form = { url: "http://voucher.example/p", title: "Teapot", price: "10", currency: "EUR", voucher_code: "TEA10" };
  await expect(await page.request.post(`${site.url}/api/deals/submit`, { form, headers: { origin: site.url } })).toBeOK();
  const published = async () => (await site.rows("deals")).find((deal) => deal.title === "Teapot")?.id;
  await expect.poll(published, { timeout: 20_000 }).toBeDefined();
  const address = `${site.url}/en/deals/${await published()}`;
  await open(page, address);
  await expect(page.locator("#voucher")).toHaveValue("TEA10");

  await open(page, `${site.url}/en/moderation/deals/published`);
  await answer(rows(page).filter({ hasText: "Teapot" }), page, "Mark as expired");
  await told(page, "Deal marked as expired");
  await open(page, address);
  await expect(page.locator(".offer")).toContainText(say("deal-over"));
  await expect(page.locator("#voucher")).toHaveCount(0);
});
