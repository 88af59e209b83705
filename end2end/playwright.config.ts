import path from "node:path";

import { defineConfig } from "@playwright/test";

import { findProgram } from "./support/programs.ts";

export default defineConfig({
  testDir: "specs",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // Generous, because nothing here measures speed and a busy machine must not fail a test.
  timeout: 180_000,
  expect: { timeout: 12_000 },
  reporter: "list",
  use: {
    screenshot: "only-on-failure",
    launchOptions: {
      // Without one on the PATH, Playwright uses its own download.
      executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
      args: ["--disable-background-networking", "--disable-component-update"],
      // Set the variable to /etc/fonts/fonts.conf to try the machine's own.
      env: { FONTCONFIG_FILE: path.resolve(import.meta.dirname, "support/fonts.conf"), ...process.env },
    },
  },
});
