// What tests do in the dashboard.

import { expect, type Locator, type Page } from "@playwright/test";

import { logIn, open } from "./browsing.ts";
import type { Site } from "./site.ts";

export const STAFF = "mia@deals.example";

export async function enter(page: Page, site: Site, view: string, role: "moderator" | "admin" = "moderator"): Promise<void> {
  await site.addAccount(STAFF, role);
  await logIn(page, site, STAFF);
  await open(page, `${site.url}/en/moderation${view}`);
}

export const tab = (page: Page, name: string): Locator => page.locator(".dashboard-tabs a", { hasText: name });
export const rows = (page: Page): Locator => page.locator("[data-row]");

export const button = (within: Page | Locator, name: string): Locator => within.getByRole("button", { name, exact: true });

/** Presses a button, fills the dialog that it opens, and confirms. */
export async function answer(within: Page | Locator, page: Page, name: string, fields: Record<string, string> = {}): Promise<void> {
  await button(within, name).click();
  const dialog = page.getByRole("dialog");
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label, { exact: true }).fill(text);
  await button(dialog, name).click();
}

export async function addSource(page: Page, address: string, kind: string): Promise<void> {
  await button(page, "Add a source").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Address", { exact: true }).fill(address);
  await dialog.getByLabel("Kind").selectOption({ label: kind });
  await button(dialog, "Add a source").click();
}

export async function told(page: Page, message: string): Promise<void> {
  await expect(page.locator(".dashboard-message")).toContainText(message);
}
