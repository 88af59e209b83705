// A tab that was loaded before the server got another bundle.

import type { Page } from "@playwright/test";

import { open } from "../support/browsing.ts";
import { button, enter } from "../support/dashboard.ts";
import { expect, test } from "../support/test.ts";

/** Does `act` while the tab names a bundle that the server does not have, and waits for the reload. */
async function asOutdated(page: Page, route: string, act: () => Promise<void>): Promise<void> {
  const outdated = { "x-bundle": "/assets/0000000000000000/general_bg.wasm" };
  await page.route(route, async (call) => {
    expect(call.request().headers()["x-bundle"]).toMatch(/_bg\.wasm$/);
    await call.continue({ headers: { ...call.request().headers(), ...outdated } });
  }, { times: 1 });
  await Promise.all([page.waitForEvent("load"), act()]);
  await page.locator("html[data-hydrated]").waitFor();
}

test("an outdated tab reloads itself, keeps an owner's form and sends nothing twice", async ({ page, startSite }) => {
  const site = await startSite();
  await open(page, `${site.url}/en/bot`);
  const typed = { domain: "www.shop.example", email: "ana@gmail.com", note: "Two\nlines" };
  for (const [name, text] of Object.entries(typed)) await page.locator(`main [name=${name}]`).fill(text);
  await page.locator("main [name=scope]").uncheck();
  const send = (): Promise<void> => page.locator("main [name=email]").press("Enter");
  await asOutdated(page, "**/api/blocklist/request", send);

  for (const [name, text] of Object.entries(typed)) await expect(page.locator(`main [name=${name}]`)).toHaveValue(text);
  await expect(page.locator("main [name=scope]")).not.toBeChecked();
  expect(await site.rows("request", "list")).toEqual([]);
  await send();
  await page.waitForURL(/status/);
  expect(await site.rows("request", "list")).toMatchObject([{ domain: typed.domain, note: typed.note }]);
});

test("a dialog of an outdated dashboard has its text again when it is reopened", async ({ page, startSite }) => {
  const site = await startSite();
  await site.run(["blocklist", "add", "quiet.example"]);
  await enter(page, site, "/list");
  const [remove, dialog] = ["Remove", page.getByRole("dialog")];
  await button(page, remove).click();
  await dialog.getByRole("textbox").fill("They asked by phone");
  await asOutdated(page, "**/api/moderation/act", () => button(dialog, remove).click());

  await button(page, remove).click();
  await expect(dialog.getByRole("textbox")).toHaveValue("They asked by phone");
  await button(dialog, remove).click();
  await expect.poll(() => site.rows("blocklist", "list")).toEqual([]);
});
