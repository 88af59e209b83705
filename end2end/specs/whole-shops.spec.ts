// From a shop's home page to its deals, and hearing when that stops working.

import { expectAccessible, open } from "../support/browsing.ts";
import { addSource, answer, button, enter, STAFF, told } from "../support/dashboard.ts";
import { expect, test } from "../support/test.ts";

const HOME = `<!doctype html><html lang="it-IT"><title>Casa Bella</title><meta property="og:site_name" content="Casa Bella">
  <nav><a href="/novita">Novità</a> <a href="/saldi">Saldi</a> <a href="/outlet">Outlet</a> <a href="/contatti">Contatti</a></nav>
  <h1>Benvenuti da Casa Bella</h1>`;

function sale(names: string[], former: string, next = ""): { body: string } {
  const cards = names.map(
    (name) => `<li class="product"><img src="/i/${name}.jpg" alt=""><h2><a href="/p/${name}">Lampada ${name}</a></h2> ${former} <b>39,90 €</b></li>`,
  );
  return { body: `<!doctype html><html lang="it"><title>Saldi</title><body><main><h1>Saldi</h1><ul>${cards.join("")}</ul>${next}</main></body></html>` };
}

test("a shop's home page leads to all its deals, and staff hear when the shop breaks", async ({ page, startSite }) => {
  const site = await startSite();
  const serveSale = (former: string): void => {
    site.shops.serve("casa.example/saldi", sale(["Alba", "Bora", "Cielo"], former, `<a rel="next" href="/saldi?p=2">Avanti</a>`));
    site.shops.serve("casa.example/saldi?p=2", sale(["Duna", "Eco"], former));
  };
  site.shops.serve("casa.example/", { body: HOME });
  serveSale("<del>59,90 €</del>");
  await enter(page, site, "/sources");
  await addSource(page, "http://casa.example", "Listing");
  await button(page, "Read by hand").click();
  const suggestions = page.getByRole("group", { name: "This page suggests" }).locator("tbody tr");
  await expect(suggestions).toContainText(["The whole catalogue", "casa.example/saldi", "casa.example/outlet"]);
  await button(suggestions.nth(1), "Add").click();
  await expect(page.getByLabel("Address", { exact: true })).toHaveValue("http://casa.example/saldi");
  await told(page, "Suggested source added");
  expect(site.shops.seenBy("casa.example").map(({ address }) => address)).toEqual(["casa.example/robots.txt", "casa.example/"]);

  await button(page, "Read by hand").click();
  await expect(page.locator(".trial .card img")).toHaveCount(3);
  await expect(page.locator(".trial .card").first()).toContainText("€39.90");
  await expect(page.locator(".facts").first()).toContainText(/Casa Bella.*IT.*EUR/);
  await expectAccessible(page);
  await answer(page, page, "Approve");
  await told(page, "Source approved");
  await button(page, "Read and publish now").click();
  await expect.poll(() => site.rows("deals"), { timeout: 60_000 }).toHaveLength(5);
  expect((await site.rows("deals"))[0]).toMatchObject({ country: "IT", currency: "EUR", category: "home" });
  await expect(page.getByText("The read is under way")).toHaveCount(0);

  await expect(page.locator(".tiles")).toContainText(/Products known5.*Deals that can be verified0of 5/);
  await expect(page.locator(".notice", { hasText: "We read only this shop’s sale pages" })).toBeVisible();

  serveSale("");
  await button(page, "Read and publish now").click();
  const warning = "This looks like a sale page, but we found no former price on it.";
  expect((await site.mail.received(STAFF)).Text).toContain(warning);
  await expect(page.locator(".notice", { hasText: warning })).toBeVisible();
  await open(page, `${site.url}/en/moderation`);
  await expect(page.locator(".tiles li", { hasText: "Sources that need attention" }).locator("strong")).toHaveText("1");

  await open(page, `${site.url}/en/moderation/source/2`);
  await button(page, "Propose its catalogue").click();
  await told(page, "Catalogue proposed");
  expect(await site.rows("source", "list")).toMatchObject([{ kind: "catalogue", state: "unapproved" }, { kind: "listing", state: "approved" }]);
});
