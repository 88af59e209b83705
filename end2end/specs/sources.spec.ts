// The moderator's part in reading a whole catalogue, and in loading a feed file.

import { expectAccessible } from "../support/browsing.ts";
import { addSource, answer, button, enter, told } from "../support/dashboard.ts";
import { expect, test } from "../support/test.ts";

const MENU = `<nav><a href="/lamps">Lamps</a> <a href="/gift-cards">Gift cards</a> <a href="/basket">Basket</a></nav>`;

function list(name: string, products: string[]): { body: string } {
  const cards = products.map((product, place) => {
    const former = place === 0 ? "<del>€59.90</del>" : "";
    return `<li class="product"><img src="/i/${product}.jpg" alt=""><h2><a href="/p/${product}">${name} ${product}</a></h2> ${former} <b>€39.90</b></li>`;
  });
  return { body: `<!doctype html><html lang="en-IE"><title>${name}</title><body>${MENU}<main><h1>${name}</h1><ul>${cards.join("")}</ul></main></body></html>` };
}

test("a pasted home page shows its plan, and only the approved sections are read", async ({ page, startSite }) => {
  const site = await startSite();
  site.shops.serve("casa.example/", list("Welcome", []));
  site.shops.serve("casa.example/lamps", list("Lamp", ["Alba", "Bora", "Cielo"]));
  site.shops.serve("casa.example/gift-cards", list("Gift card", ["Small", "Large"]));
  await enter(page, site, "/sources");
  await answer(page, page, "Add a source", { Address: "http://casa.example" });
  const plan = page.locator(".trial .facts").first();
  await expect(plan).toContainText(/Through its category pages.*Products5.*Requests a day3/, { timeout: 30_000 });
  await expect(page.locator(".trial .card")).toContainText(["Lamp Alba"]);

  const sections = page.getByRole("group", { name: "Plan" }).locator("tbody tr");
  await button(sections.filter({ hasText: "Gift cards" }), "Leave out").click();
  await told(page, "Section left out");
  await expect(plan).toContainText(/Products3.*Requests a day2/);
  await expectAccessible(page);

  const planned = site.shops.seenBy("casa.example").length;
  await answer(page, page, "Approve");
  await told(page, "Source approved");
  await button(page, "Read and publish now").click();
  await expect(page.locator(".tiles")).toContainText(/Products known3.*Seen this week3of 3.*verified0of 1/, { timeout: 30_000 });
  const asked = site.shops.seenBy("casa.example").slice(planned);
  expect(asked.map(({ address }) => address)).toEqual(["casa.example/", "casa.example/lamps", "casa.example/p/Alba"]);
});

test("a feed file is uploaded in pieces, checked and loaded", async ({ page, startSite }) => {
  const site = await startSite();
  const rows = Array.from({ length: 30 }, (_, id) => `${id},Lamp ${id},http://casa.example/p/${id},${"x".repeat(100_000)},60 EUR,${id < 2 ? "45 EUR" : ""}\n`);
  const feed = `id,title,link,description,price,sale_price\n${rows.join("")}`;
  const upload = async (text: string, isDryRun: boolean): Promise<void> => {
    await button(page, "Load a file").click();
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("File", { exact: true }).setInputFiles({ name: "feed.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
    await dialog.getByLabel("Only show what it would do").setChecked(isDryRun);
    await button(dialog, "Load a file").click();
    await told(page, "File received");
  };
  await enter(page, site, "/sources");
  await addSource(page, "http://casa.example", "File");
  await upload(`${feed}30,Lamp 30,,,ask us,\n`, true);
  await expect(page.locator(".notice", { hasText: "At line 32: This row has no title, no price" })).toBeVisible();
  await expectAccessible(page);

  await answer(page, page, "Approve");
  await told(page, "Source approved");
  await upload(feed, false);
  await expect(page.locator(".notice", { hasText: "The file was loaded." })).toBeVisible();
  expect(await site.rows("deals")).toHaveLength(2);
  expect(site.shops.seenBy("casa.example")).toEqual([]);
});
