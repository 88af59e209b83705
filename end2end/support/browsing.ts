// What tests do in a page, whatever it shows.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

import { PASSWORD, type Site } from "./site.ts";

export async function hydrated(page: Page): Promise<void> {
  await expect(page.locator("html")).toHaveAttribute("data-hydrated");
}

/** Opens a page and, unless scripts are off, waits until they have taken over. */
export async function open(page: Page, address: string, scripts = true): Promise<void> {
  await page.goto(address);
  if (scripts) await hydrated(page);
}

/** Waits for the page with this heading, as after a form. Going elsewhere sooner would race its loading. */
export async function arriveAt(page: Page, heading: string, scripts = true): Promise<void> {
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
  if (scripts) await hydrated(page);
}

/** Presses Tab until `target` has the focus, as someone without a mouse would. */
export async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  const element = await target.elementHandle();
  for (let presses = 0; presses < 100; presses++) {
    if (await element?.evaluate((element) => element === element.ownerDocument.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`the keyboard cannot reach ${target}`);
}

export async function typeInto(page: Page, field: Locator, text: string): Promise<void> {
  await tabTo(page, field);
  await page.keyboard.insertText(text);
}

export async function activate(page: Page, target: Locator): Promise<void> {
  await tabTo(page, target);
  await page.keyboard.press("Enter");
}

/** axe finds nothing in either theme, and nothing sticks out sideways. Needs scripts. */
export async function expectAccessible(page: Page): Promise<void> {
  await hydrated(page);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ rules: { "target-size": { enabled: true } } });
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found, `${colorScheme} theme`).toEqual([]);
  }
  const overflow = await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth);
  expect(overflow, "sideways scrolling").toBe(0);
}

/** Gives the page's browser a session, without the login page. */
export async function logIn(page: Page, site: Site, email: string): Promise<void> {
  const form = { email, password: PASSWORD };
  await expect(await page.request.post(`${site.url}/api/login`, { form, headers: { origin: site.url } })).toBeOK();
}
