// What tests do in the dashboard.

import { expect, type Locator, type Page } from "@playwright/test";

export const button = (within: Page | Locator, name: string): Locator => within.getByRole("button", { name, exact: true });

/** Presses a button, fills the dialog that it opens, and confirms. */
export async function answer(within: Page | Locator, page: Page, name: string, fields: Record<string, string> = {}): Promise<void> {
  await button(within, name).click();
  const dialog = page.getByRole("dialog");
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label, { exact: true }).fill(text);
  await button(dialog, name).click();
}

export async function told(page: Page, message: string): Promise<void> {
  await expect(page.locator(".dashboard-message")).toContainText(message);
}
