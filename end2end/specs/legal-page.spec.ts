import { readFile } from "node:fs/promises";

import { arriveAt, expectAccessible, open } from "../support/browsing.ts";
import { linkIn } from "../support/mail.ts";
import { CONTACT } from "../support/site.ts";
import { expect, test } from "../support/test.ts";
import { LANGUAGES, translator } from "../support/translator.ts";

const say = translator("en");

test.describe("a French reader", () => {
  test.use({ locale: "fr-CH" });

  test("the address in our User-Agent leads to the page in the reader's language", async ({ page, startSite }) => {
    // With one, a site on loopback gives that instead.
    const site = await startSite({ DEALSFORME_OPERATOR_EMAIL: "" });
    await site.crawl("agent.example", [{ name: "Lamp", price: "30", was: "40" }]);
    const agent = site.shops.seenBy("agent.example")[0].headers["user-agent"] ?? "";
    await open(page, /\+(http[^)]+)/.exec(agent)?.[1] ?? "");
    await expect(page).toHaveURL(`${site.url}/fr/bot`);
    await expect(page.locator("#recognise pre")).toContainText(agent);
  });
});

for (const language of LANGUAGES) {
  test(`the page is whole and accessible in ${language}`, async ({ page, site }) => {
    await open(page, `${site.url}/${language}/bot`);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(translator(language)("page-title"));
    await expect(page.locator("#data")).toContainText("Example Deals Ltd");
    await expect(page.locator("#data")).toContainText(CONTACT);
    await expect(page.locator(".contents a")).toHaveText(await page.locator("section > h2").allTextContents());
    await expect(page.locator("section").last().locator("form")).toBeVisible();
    for (const other of LANGUAGES) {
      await expect(page.locator(`head link[hreflang=${other}]`)).toHaveAttribute("href", `${site.url}/${other}/bot`);
      await expect(page.locator(`header a[hreflang=${other}]`)).toHaveAttribute("href", `/${other}/bot`);
    }
    await expectAccessible(page);
  });
}

test("on paper the forms give way to the page's address", async ({ page, site }) => {
  await open(page, `${site.url}/en/bot`);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await expect(page.locator("#stop").getByText(`${site.url}/en/bot`)).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

for (const scripts of [true, false]) {
  test.describe(`${scripts ? "with" : "without"} JavaScript`, () => {
    test.use({ javaScriptEnabled: scripts });

    test("the tester gives the crawler's verdict, also on the ready-made lines, and fetches nothing", async ({ page, site }) => {
      await open(page, `${site.url}/en/bot`, scripts);
      const [stop, slow] = await page.locator("#robots pre").allTextContents();
      const closed = "\n\nUser-agent: *\nDisallow: /";
      for (const [file, ...expected] of [
        [stop, say("tester-disallowed"), "dealsforme-fetch"],
        [slow + closed, say("tester-allowed"), "At least 30 s"],
        ["user-agent: dealsformebot\ncrawl-delay: 4.5\ndisallow: /basket", "DealsForMeBot", "At least 4.5 s"],
        ["User-agent: *\nCrawl-delay: inf", say("tester-disallowed"), "above 24 hours"],
        ["", say("tester-no-group"), "At least 2 s"],
      ]) {
        await page.getByRole("textbox", { name: say("tester-file") }).fill(file);
        await page.getByLabel(say("tester-address")).fill("tested.example/sale");
        await page.getByRole("button", { name: say("tester-button"), exact: true }).click();
        for (const text of expected) await expect(page.locator("#tester").getByRole("status")).toContainText(text);
      }
      await page.getByLabel(say("tester-address")).fill("sale");
      await page.getByRole("button", { name: say("tester-button"), exact: true }).click();
      await expect(page.locator("#tester").getByRole("status"), "a verdict on other input").toHaveCount(0);
      expect(site.shops.seenBy("tested.example")).toEqual([]);
    });

    test("an owner sees every request that we sent, without listing the domain", async ({ page, site }) => {
      const domain = `record-${scripts}.example`;
      await site.crawl(`eu.${domain}`, [{ name: "Lamp", price: "30", was: "40" }]);
      await open(page, `${site.url}/en/bot/record`, scripts);
      await page.getByLabel(say("stop-domain")).fill(domain);
      const ask = async (email: string) => {
        await page.getByLabel(say("stop-email")).fill(email);
        await page.getByRole("button", { name: say("record-ask-button") }).click();
      };
      await ask("someone@gmail.com");
      await expect(page.getByLabel(say("stop-email"))).toHaveAccessibleDescription(new RegExp(say("field-error-proves-nothing")));
      await ask(`ana@${domain}`);
      await arriveAt(page, say("request-status-press-title"), scripts);

      const link = linkIn(await site.mail.received(`ana@${domain}`));
      await open(page, link, scripts);
      const logged = site.shops.seenBy(`eu.${domain}`).map(({ address }) => `http://${address}`);
      await expect(page.locator("td.long")).toHaveText(logged.reverse());
      await expect(page.getByRole("row").nth(1)).toContainText("Scheduled readStatus 200");
      if (scripts) await expectAccessible(page);

      const downloading = page.waitForEvent("download");
      await page.getByRole("link", { name: say("record-csv") }).click();
      const lines = (await readFile(await (await downloading).path(), "utf8")).trim().split("\n");
      expect(lines.map((line) => line.split(",").slice(1).join())).toEqual([
        "address,reason,outcome,status",
        `http://eu.${domain}/sale,source,answered,200`,
        `http://eu.${domain}/robots.txt,robots,answered,404`,
      ]);

      const token = new URL(link).searchParams.get("token") ?? "";
      expect((await site.post("/api/blocklist/confirm", { token })).status).toBe(404);
      expect(await site.run(["blocklist", "list"])).not.toContain(domain);
    });
  });
}
