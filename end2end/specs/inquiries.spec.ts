// A shop joins or asks for a correction, anybody reports illegal content, and the operator's pages.

import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { gzipSync } from "node:zlib";

import type { Page } from "@playwright/test";

import { arriveAt, expectAccessible, hydrated, open } from "../support/browsing.ts";
import { answer, button, enter, rows, told } from "../support/dashboard.ts";
import { linkIn } from "../support/mail.ts";
import { CONTACT, type Site } from "../support/site.ts";
import { expect, test } from "../support/test.ts";
import { LANGUAGES, translator } from "../support/translator.ts";

const domain = "shop.example";
const OWNER = `ana@${domain}`;

test.use({ viewport: { width: 360, height: 740 } });

/** Loads a sofa's price and sale price, read by read. */
async function loadPrices(site: Site, reads: string[]): Promise<void> {
  const source = await site.run(["source", "add", `https://${domain}/`, "--kind", "file"]);
  await site.run(["source", "approve", source]);
  for (const prices of reads) {
    const file = path.join(site.folder, "feed.csv");
    await writeFile(file, `id,title,link,price,sale_price\ns1,Oak sofa,https://${domain}/sofa,${prices}\n`);
    await site.run(["source", "load", source, file]);
  }
}

/** A sofa that was misread as 4.99, and is now at 300 "was 500". Gives the deal's path below the language. */
async function misjudgedDeal(site: Site): Promise<string> {
  await loadPrices(site, ["4.99 EUR,", "500 EUR,300 EUR"]);
  const [deal] = await site.rows("deals");
  expect(deal.verdict).toBe("no_saving");
  return `/deals/${String(deal.id)}`;
}

const main = (page: Page) => page.getByRole("main");

for (const [scripts, language] of [[true, "fr"], [false, "es"]] as const) {
  test.describe(`${scripts ? "with" : "without"} JavaScript, in ${language}`, () => {
    test.use({ javaScriptEnabled: scripts });
    const say = translator(language);
    const expectSound = (page: Page) => (scripts ? expectAccessible(page) : undefined);
    const follow = async (page: Page, link: string, title: string) => {
      await main(page).getByRole("link", { name: say(link) }).first().click();
      await arriveAt(page, say(title), scripts);
    };

    /** Sends the form, and confirms it behind the `nth` mail. */
    async function sendAndConfirm(page: Page, site: Site, purpose: string, nth: number): Promise<void> {
      await page.getByLabel(say("stop-email")).fill(OWNER);
      await expectSound(page);
      await button(page, say(`${purpose}-button`)).click();
      await arriveAt(page, say("request-status-press-title"), scripts);
      await open(page, linkIn(await site.mail.received(OWNER, nth)), scripts);
      await expectSound(page);
      await button(page, say("confirm-listed-button")).click();
      await arriveAt(page, say(`${purpose}-received-title`, { domain }), scripts);
    }

    test("an owner sees what we hold, tries a page and a feed, and proposes it", async ({ page, otherPage, startSite }) => {
      const site = await startSite();
      await site.crawl(domain, [{ name: "Lamp", price: "30", was: "40" }]);
      await site.post("/api/record/request", { domain, email: OWNER, language });
      await open(page, linkIn(await site.mail.received(OWNER)), scripts);
      await expect(page.locator("#sources")).toContainText(`http://${domain}/sale`);
      await expect(page.locator("#deals")).toContainText(say("verdict-unknown"));
      await expect(page.locator("#products")).toContainText("Lamp");
      await expect(page.locator("#unread")).toContainText(say("overview-unread-none"));
      await expectSound(page);
      const sent = site.shops.seenBy(domain).length;

      await follow(page, "page-preview", "preview-title");
      const card = (name: string) => `<li><img src="/${name}.jpg"><a href="/p/${name}">Café ${name}</a> <s>12,00 €</s> <b>8,00 €</b> <i>16,00 €/kg</i></li>`;
      await page.getByLabel(say("preview-url")).fill(`${domain}/feed.csv`);
      await page.getByLabel(say("preview-content")).fill(`<meta charset="iso-8859-1"><ul>${card("Alba")}${card("Bora")}</ul>`);
      await button(page, say("preview-button")).click();
      await expect(page.locator("#offers strong")).toHaveText(["Café Alba", "Café Bora"]);
      await expect(page.locator("#amounts")).toContainText(say("reason-per_unit"));
      await expectSound(page);
      const buffer = gzipSync(`title,link,price,sale_price\nRug,https://${domain}/rug,40 EUR,30 EUR\n`);
      await page.getByLabel(say("preview-file")).setInputFiles({ name: "feed.csv.gz", mimeType: "application/gzip", buffer });
      await button(page, say("preview-button")).click();
      await expect(page.locator("#offers li")).toContainText(["Rug"]);
      await expect(page.locator("#offers")).toContainText(say("preview-reduced"));

      await follow(page, "page-join", "join-title");
      await page.getByLabel(say("join-url")).fill(`${domain}/feed.csv`);
      await sendAndConfirm(page, site, "join", 2);
      await site.run(["tick"]);
      expect(site.shops.seenBy(domain), "neither a preview nor a proposal asks the shop").toHaveLength(sent);

      await enter(otherPage, site, "/requests");
      await expect(rows(otherPage)).toContainText([/Proposal 2 · shop.example.*feed.csv.*Not approved/s]);
      await answer(otherPage, otherPage, "Approve the source", { Reply: "Welcome" });
      await told(otherPage, "Proposal accepted");
      const reply = await site.mail.received(OWNER, 4);
      expect([reply.Subject, reply.Text]).toEqual([say("join-accepted-title", { domain }), expect.stringContaining("> Welcome")]);
      expect(await site.rows("source", "list")).toMatchObject([{}, { kind: "listing", state: "approved" }]);
    });

    test("an owner has a misread price struck, from the deal's page", async ({ page, otherPage, startSite }) => {
      const site = await startSite();
      const deal = `${site.url}/${language}${await misjudgedDeal(site)}`;
      await open(page, deal, scripts);
      await follow(page, "review-ask", "correct-title");
      await expect(page.getByLabel(say("correct-url"))).toHaveValue(deal);
      await page.getByLabel(say("correct-note")).fill("4.99 was the <b>delivery</b>");
      await sendAndConfirm(page, site, "correct", 1);
      const saying = (id: string) => say(id, { asked: "|", decided: "|" }).split("|")[0];
      await open(page, deal, scripts);
      await expect(main(page)).toContainText(saying("review-open"));
      await expectSound(page);

      await enter(otherPage, site, "/requests");
      await otherPage.getByRole("link", { name: "Oak sofa" }).click();
      await expect(main(otherPage)).toContainText(/4.99 was the <b>delivery<\/b>.*What the verdict rests on.*€4.99/s);
      await expect(button(otherPage, "Reply that it is corrected")).toHaveCount(0);
      await expectAccessible(otherPage);
      await answer(rows(otherPage).filter({ hasText: /^€4.99/ }), otherPage, "Strike");
      await told(otherPage, "Price struck");
      await answer(otherPage, otherPage, "Reply that it is corrected", { Reply: "Sorry" });
      await told(otherPage, "Correction recorded");
      expect((await site.mail.received(OWNER, 3)).Text).toContain(say("verdict-unknown"));
      await open(page, deal, scripts);
      await expect(main(page)).toContainText(saying("review-corrected"));
      await expect(main(page)).not.toContainText(say("verdict-no_saving"));
    });

    test("anybody reports a deal as illegal, and is told of receipt and decision", async ({ page, otherPage, startSite }) => {
      const [site, email] = [await startSite(), "bo@gmail.com"];
      await open(page, `${site.url}/${language}${await misjudgedDeal(site)}`, scripts);
      await follow(page, "footer-notice", "notice-title");
      const typed = { "notice-note": "It is counterfeit", "notice-name": "Bo", "stop-email": email };
      for (const [label, text] of Object.entries(typed)) await page.getByLabel(say(label)).fill(text);
      await button(page, say("notice-button")).click();
      await expect(page.getByLabel(say("notice-good-faith"))).toHaveAccessibleDescription(say("field-error-unticked"));
      await expectSound(page);
      await page.getByLabel(say("notice-good-faith")).check();
      await button(page, say("notice-button")).click();
      await arriveAt(page, say("notice-received-title"), scripts);
      expect((await site.mail.received(email)).Subject).toBe(say("notice-received-title"));

      await enter(otherPage, site, "/requests");
      await expect(rows(otherPage)).toContainText([/Notice of illegal content 1.*Bo, bo@gmail.com.*It is counterfeit/s]);
      await answer(otherPage, otherPage, "Reject the notice", { Reply: "It is the maker's own shop" });
      expect((await site.mail.received(email, 2)).Text).toContain(say("notice-redress", { contact: CONTACT }));
      await open(page, page.url(), scripts);
      await arriveAt(page, say("notice-declined-title"), scripts);
    });
  });
}

test("staff strike a price of a product that never was a deal", async ({ page, startSite }) => {
  const site = await startSite();
  await loadPrices(site, ["250 EUR,", "500 EUR,"]);
  await site.post("/api/inquiries/send", { purpose: "correct", url: `${domain}/sofa`, email: "bo@gmail.com", note: "Never 250" });
  await enter(page, site, "/request/1");
  await answer(rows(page).filter({ hasText: /^€250/ }), page, "Strike");
  await told(page, "Price struck");
  await answer(page, page, "Reply that it is corrected");
  expect((await site.mail.received("bo@gmail.com")).Subject).toBe(`We have made a correction for ${domain}`);
});

test("the imprint, the terms and the privacy notice are whole in every language", async ({ page, startSite }) => {
  const site = await startSite({
    DEALSFORME_OPERATOR_ADDRESS: "Via Roma 1, 00100 Roma",
    DEALSFORME_OPERATOR_REGISTER: "none",
    DEALSFORME_PRIVACY_AUTHORITY: "Garante *privacy*",
  });
  for (const language of LANGUAGES) {
    const say = translator(language);
    await open(page, `${site.url}/${language}/notice`);
    for (const [name, text] of [["imprint", /Example Deals Ltd.*Via Roma 1.*legal@/], ["terms", say("terms-ranking-title")], ["privacy", "Garante *privacy*"]] as const) {
      await page.getByRole("contentinfo").getByRole("link", { name: say(`${name}-title`) }).click();
      await arriveAt(page, say(`${name}-title`));
      await expect(main(page)).toContainText(text);
      await expect(main(page)).not.toContainText(say("imprint-register") + "none");
      if (language === "it") await expectAccessible(page);
    }
    for (const form of ["bot/join", "bot/correct", "bot/preview"]) await expect(await page.request.get(`${site.url}/${language}/${form}`)).toBeOK();
  }
  await enter(page, site, "");
  await expect(main(page)).toContainText("These settings are not filled in: DEALSFORME_OPERATOR_VAT.");
});

test("an operator's own text replaces ours, and stays text", async ({ page, startSite }, info) => {
  const folder = info.outputPath("pages");
  await mkdir(folder, { recursive: true });
  const files = { "terms.md": "# House rules\n\n<div>Be *kind*", "terms.it.md": "# Regole\n\nSii **gentile**", "notice.en.md": "Our own words" };
  for (const [name, text] of Object.entries(files)) await writeFile(path.join(folder, name), text);
  const site = await startSite({ DEALSFORME_PAGES_DIR: folder });
  for (const [address, text] of [["fr/terms", "House rules <div>Be *kind*"], ["it/terms", "Regole Sii gentile"], ["es/notice", "Our own words"]]) {
    await open(page, `${site.url}/${address}`);
    await expect(page.locator(".own-text")).toHaveText(text);
    await expect(page.locator(".part")).toHaveCount(1);
  }
  await expect(page.locator(".own-text")).toHaveAttribute("lang", "en");
  await expect(button(page, translator("es")("notice-button"))).toBeVisible();
  await hydrated(page);
});
