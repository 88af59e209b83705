// Playwright's `test`, with a running site, and failing on any error in the browser's console.

import { type BrowserContext, expect, type Page, test as base } from "@playwright/test";

import { Site } from "./site.ts";

interface PerTest {
  /** For a test that needs other settings or an empty database. Stopped after the test. */
  startSite: (settings?: NodeJS.ProcessEnv, mailFlags?: string[]) => Promise<Site>;
  /** Somebody else's browser, with cookies of its own, and always with scripts. */
  otherPage: Page;
  /** What the console may say. Chromium logs each refusal's status, which the tests ask for on purpose. */
  expectedErrors: RegExp[];
  quietConsole: undefined;
}

interface PerWorker {
  /** Shared by the tests of one worker, so each test uses domains and addresses of its own. */
  site: Site;
}

const PICTURE = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 3'><path d='M0 0h4v3H0z' fill='tan'/></svg>";

/** Delays each answer to the browser. Mail and commands then overtake the page, which fails a test that does not wait for it. */
const LAG_MS = Number(process.env.DEALSFORME_TEST_LAG_MS ?? 0);

async function watchingConsole(context: BrowserContext, expected: RegExp[], run: () => Promise<void>): Promise<void> {
  // The shops' names exist only for our crawler.
  const isShop = (url: URL): boolean => url.hostname.endsWith(".example");
  await context.route(isShop, (route) => route.fulfill({ contentType: "image/svg+xml", body: PICTURE }));
  const errors: string[] = [];
  context.on("weberror", (error) => errors.push(String(error.error())));
  context.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) errors.push(message.text());
  });
  await run();
  const unexpected = errors.filter((error) => !expected.some((pattern) => pattern.test(error)));
  expect(unexpected, "the browser's console").toEqual([]);
}

export const test = base.extend<PerTest, PerWorker>({
  page: async ({ context, page }, use) => {
    if (LAG_MS > 0) {
      const devTools = await context.newCDPSession(page);
      await devTools.send("Network.enable");
      const conditions = { offline: false, latency: LAG_MS, downloadThroughput: -1, uploadThroughput: -1 };
      await devTools.send("Network.emulateNetworkConditions", conditions);
    }
    await use(page);
  },

  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await Site.start();
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],

  startSite: async ({ browser }, use) => {
    const started: Site[] = [];
    await use(async (settings, mailFlags) => {
      const site = await Site.start(settings, mailFlags);
      started.push(site);
      return site;
    });
    // A page that outlived its site would complain of the lost connection.
    await Promise.all(browser.contexts().flatMap((context) => context.pages()).map((page) => page.close()));
    await Promise.all(started.map((site) => site.stop()));
  },

  // eslint-disable-next-line no-empty-pattern -- as above
  expectedErrors: ({}, use) => use([/^Failed to load resource: .* status of 4\d\d/]),

  otherPage: async ({ browser, expectedErrors }, use) => {
    const context = await browser.newContext({ javaScriptEnabled: true });
    await watchingConsole(context, expectedErrors, async () => use(await context.newPage()));
    await context.close();
  },

  quietConsole: [({ context, expectedErrors }, use) => watchingConsole(context, expectedErrors, () => use(undefined)), { auto: true }],
});

export { expect };
