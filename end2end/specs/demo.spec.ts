import { tmpdir } from "node:os";

import { arriveAt, expectAccessible, open } from "../support/browsing.ts";
import { Running } from "../support/programs.ts";
import { BINARY } from "../support/site.ts";
import { expect, test } from "../support/test.ts";
import { translator } from "../support/translator.ts";

const say = translator("en");

test("the demo fills its front page, logs in and shows an opt-out at work", async ({ page }) => {
  // A database that the environment names must stay untouched.
  const env = { DEALSFORME_LISTEN: "127.0.0.1:0", DEALSFORME_DATABASE_URL: "sqlite:///no/such/folder/real.sqlite" };
  const demo = new Running(BINARY, ["demo"], env, tmpdir());
  try {
    const url = await demo.printed(/running at (\S+)\n/);
    await open(page, `${url}it`);
    await expect(page.locator(".demo")).toHaveText(translator("it")("demo-notice"));
    const verdicts = page.locator(".card .verdict");
    await expect(verdicts.first()).toHaveClass(/real/);
    for (const verdict of ["unknown", "no_saving", "usual_price"]) {
      await expect(verdicts.and(page.locator(`.${verdict}`)).first()).toBeAttached();
    }
    await expect(page.locator(".card .elsewhere").first()).toBeAttached();
    await expect(page.locator(".card", { hasText: "Felpa" })).toHaveCount(1);
    await expect(page.locator(".card img").first()).not.toHaveJSProperty("naturalWidth", 0);
    await expectAccessible(page);

    const form = { email: "admin@demo.example", password: await demo.printed(/admin@demo\.example +(\S+)/) };
    await expect(await page.request.post(`${url}api/login`, { form, headers: { origin: new URL(url).origin } })).toBeOK();

    const shop = await demo.printed(/enter (\S+) with/);
    await open(page, `${url}bot`);
    await page.getByLabel(say("stop-domain")).fill(shop);
    await page.getByLabel(say("stop-email")).fill(`owner@${shop}`);
    await page.getByRole("button", { name: say("stop-button") }).click();
    await arriveAt(page, say("request-status-press-title"));
    await open(page, await demo.printed(/(http\S+confirm\?token=\S+)\n/));
    await page.getByRole("button", { name: say("confirm-button") }).click();
    await arriveAt(page, say("request-status-listed-title"));
    await demo.printed(/Outcome: listed\. New lines in its access log: 0\./);

    // The shop's deals stay, and browsers no longer fetch its pictures.
    await open(page, `${url}en/shops/${shop}`);
    await expect(page.locator(".card")).toHaveCount(12);
    await expect(page.locator(".card img")).toHaveCount(0);
    await expect(page.locator(".verdict-counts")).toContainText("Real saving: 7");
    await expectAccessible(page);
    // Pictures that are still loading would fail once the demo's shops are gone.
    await page.close();
  } finally {
    expect(await demo.stop("SIGINT")).toBe(0);
  }
});
