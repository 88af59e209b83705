// The front page's choice, and getting about by country, category and shop.

import { expectAccessible, logIn, open } from "../support/browsing.ts";
import { listing } from "../support/shops.ts";
import { expect, test } from "../support/test.ts";
import { LANGUAGES, translator } from "../support/translator.ts";

const say = translator("en");
const HEADPHONES = { name: "Headphones", price: "329", was: "419", more: { gtin13: "4006381333931" } };

for (const scripts of [true, false]) {
  test.describe(`${scripts ? "with" : "without"} JavaScript`, () => {
    test.use({ javaScriptEnabled: scripts });
    const own = scripts ? "scripted" : "plain";

    test("a language starts with its own country, and menus lead to the others", async ({ page, startSite }) => {
      const [site, say] = [await startSite(), translator("fr")];
      await Promise.all([
        site.crawl("fr.example", [{ name: "Zorba", price: "20", was: "40" }], ["--country", "FR", "--category", "home"]),
        site.crawl("it.example", [{ name: "Yoko", price: "10", was: "40" }], ["--country", "IT", "--category", "pets"]),
      ]);
      const titles = page.locator(".card h2");
      await open(page, `${site.url}/fr`, scripts);
      await expect(titles).toHaveText(["Zorba"]);
      await expect(page.locator(".card .verdict")).toHaveText(say("verdict-unknown"));
      await expect(page.locator(".card .claim")).toContainText(say("claim-by-shop"));
      await page.locator(".countries summary").click();
      await page.getByRole("link", { name: say("country-all") }).click();
      await expect(page).toHaveURL(`${site.url}/fr?country=all`);
      await page.getByRole("link", { name: say("sort-price") }).click();
      await expect(titles).toHaveText(["Yoko", "Zorba"]);
      await page.getByRole("link", { name: say("category-pets") }).click();
      await expect(page).toHaveURL(`${site.url}/fr/categories/pets?country=all&sort=price`);
      await expect(titles).toHaveText(["Yoko"]);

      await page.locator(".categories").getByRole("link", { name: say("category-all"), exact: true }).click();
      await expect(titles).toHaveText(["Yoko", "Zorba"]);
      await page.locator(".search summary").click();
      await page.getByRole("combobox", { name: say("search-shop") }).selectOption("fr.example");
      await page.getByRole("button", { name: say("search-apply") }).click();
      await expect(titles).toHaveText(["Zorba"]);

      await page.getByRole("link", { name: say("nav-shops"), exact: true }).click();
      await page.getByRole("link", { name: "it.example" }).click();
      await expect(titles).toHaveText(["Yoko"]);
      await expect(page.locator(".shop-facts")).toContainText("Italie");
      await site.run(["deals", "take-down", "it.example"]);
      for (const path of ["shops/it.example", "categories/boats"]) {
        expect((await page.goto(`${site.url}/fr/${path}`))?.status()).toBe(404);
      }
    });

    test("what the search form shows is what is saved, or it is refused with the reason", async ({ page, site }) => {
      const [say, email] = [translator("it"), `${own}-saver@mail.example`];
      await site.addAccount(email, "visitor");
      await logIn(page, site, email);
      await open(page, `${site.url}/it`, scripts);
      const [most, save] = [page.getByLabel(say("search-max-price")), page.getByRole("button", { name: say("searches-save") })];
      await page.getByRole("searchbox").fill("lampada");
      await page.locator(".search summary").click();
      await most.fill("poco");
      await save.click();
      await expect(page.getByText(say("field-error-price-malformed"))).toBeVisible();
      await expect(page.getByRole("searchbox")).toHaveValue("lampada");
      await most.fill("49,90");
      await save.click();
      await expect(page.locator(".saved a")).toHaveText(/^«lampada», fino a 49,90, Italia$/);
    });

    test("a member watches a product, is mailed at the target, and stops the mail", async ({ page, site }) => {
      const [shop, email] = [`${own}-watch.example`, `${own}-watcher@mail.example`];
      const kettle = (price: string) => [{ name: "Kettle", price, was: "100" }];
      const [source] = await Promise.all([site.crawl(shop, kettle("90")), site.addAccount(email, "visitor")]);
      await logIn(page, site, email);
      await open(page, `${site.url}/en/shops/${shop}`, scripts);
      await page.getByRole("link", { name: "Kettle" }).click();
      const watch = async (target: string) => {
        await page.getByLabel(say("watch-target")).fill(target);
        await page.getByRole("button", { name: say("watch-button") }).click();
      };
      await watch("less");
      await expect(page.getByText(say("field-error-price-malformed"))).toBeVisible();
      await watch("80");
      await expect(page.getByRole("status")).toContainText(say("watch-until", { target: "€80.00" }));

      site.shops.serve(`${shop}/sale`, listing(kettle("75")));
      for (const command of [["source", "pause", source], ["source", "approve", source], ["tick"]]) await site.run(command);
      const mail = await site.mail.received(email);
      expect(mail.Subject).toBe("Now €75.00: Kettle");
      await open(page, /\S+\/en\/unsubscribe\S+/.exec(mail.Text)?.[0] ?? "", scripts);
      await page.getByRole("button", { name: say("unsubscribe-button") }).click();
      await expect(page.getByRole("status")).toHaveText(say("watches-done-stop_mail"));
      const oneClick = (await site.mail.headers(mail))["List-Unsubscribe"]?.[0]?.slice(1, -1) ?? "";
      expect((await fetch(oneClick, { method: "POST" })).status).toBe(200);
      await page.getByRole("link", { name: say("digest-manage") }).click();
      await expect(page.locator(".saved .hint")).toHaveText(say("alerts-silent"));
      await page.getByRole("button", { name: say("alerts-delete") }).click();
      await expect(page.getByText(say("watches-empty"))).toBeVisible();
    });
  });
}

test("going back leads to the card that was opened, and on a phone cards fill the first screen", async ({ page, site }) => {
  await site.crawl("long.example", Array.from({ length: 50 }, (_, n) => ({ name: `Cup ${n}`, price: `${20 + n}`, was: "100" })));
  await page.setViewportSize({ width: 360, height: 844 });
  for (const language of LANGUAGES) {
    await open(page, `${site.url}/${language}`);
    expect((await page.locator(".card").first().boundingBox())?.y, language).toBeLessThan(844 / 2.5);
  }
  const card = page.locator(".card h2 a").nth(40);
  const title = await card.innerText();
  await card.click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await page.goBack();
  await expect(page.getByRole("link", { name: title, exact: true }).and(page.locator(":focus"))).toBeInViewport();
});

test("a search that failed offline is tried again, and a typo is named", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await site.crawl("offline.example", [{ name: "Samsung tablet", price: "20", was: "40" }]);
  await open(page, `${site.url}/en`);
  await page.getByRole("searchbox").fill("samsnug");
  const search = page.getByRole("button", { name: say("search-button"), exact: true });
  await page.context().setOffline(true);
  await search.click();
  await expect(page.getByText(say("problem-offline"))).toBeVisible();
  await page.context().setOffline(false);
  await search.click();
  await expect(page.locator(".card h2")).toHaveText(["Samsung tablet"]);
  await expect(page.getByRole("status")).toHaveText(say("search-corrected", { typed: "samsnug", instead: "Samsung" }));
});

test("the dearer card and its page name the cheaper shop, and the new pages are accessible", async ({ page, site }) => {
  test.slow();
  await Promise.all([
    site.crawl("dear.example", [HEADPHONES], ["--category", "electronics"]),
    site.crawl("cheap.example", [{ ...HEADPHONES, price: "249", was: "249" }]),
  ]);
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, `${site.url}/en/shops/dear.example`);
  await expect(page.locator(".card")).toContainText(say("deal-cheaper-elsewhere", { price: "€249.00" }));
  await expectAccessible(page);
  await page.getByRole("link", { name: "Headphones" }).click();
  await expect(page.locator(".other-shops li")).toHaveText(/cheap\.example\s+€80\.00 less\s*€249\.00/);
  await expectAccessible(page);
  for (const path of ["/it/shops", "/fr/verdicts", "/es/categories/electronics"]) {
    await open(page, site.url + path);
    // The country menu comes last, since a press elsewhere closes it.
    for (const summary of (await page.locator("main summary").all()).reverse()) await summary.press("Enter");
    await expectAccessible(page);
  }
  const [menu, search] = await Promise.all([".countries nav", ".search"].map((part) => page.locator(part).boundingBox()));
  expect(Number(menu?.y) + Number(menu?.height), "the open menu ends above the search").toBeLessThanOrEqual(Number(search?.y));
});
