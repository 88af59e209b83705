import { execFileSync } from "node:child_process";
import { readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";

import { open } from "../support/browsing.ts";
import { linkIn, MailServer } from "../support/mail.ts";
import { freePort } from "../support/programs.ts";
import { expect, test } from "../support/test.ts";
import { translator } from "../support/translator.ts";

const REQUEST = { domain: "shop.example", email: "ana@shop.example", language: "en" };

test("a link asked for while the mail server is down goes out later, also across a crash", async ({ page, startSite }) => {
  const port = await freePort();
  const site = await startSite({ DEALSFORME_SMTP_URL: `smtp://127.0.0.1:${port}` });
  const statusPage = (await site.post("/api/blocklist/request", REQUEST)).headers.get("location");
  await site.server.printed(/will be tried again/);
  await expect(async () => {
    await open(page, site.url + statusPage);
    await expect(page.getByText(translator("en")("state-link-delayed", { email: REQUEST.email }))).toBeVisible({ timeout: 1000 });
  }).toPass();

  await site.restart();
  const late = await MailServer.start([], port);
  const mail = await late.received(REQUEST.email).finally(() => late.stop());
  const token = new URL(linkIn(mail)).searchParams.get("token") ?? "";
  expect((await site.post("/api/blocklist/confirm", { token })).status).toBe(200);
  expect(await site.run(["blocklist", "list"])).toContain(REQUEST.domain);
});

for (const [scheme, query, flag] of [
  ["smtp", "?tls=required", "--smtp-require-starttls"],
  ["smtps", "", "--smtp-require-tls"],
]) {
  test(`${scheme}:// sends with TLS and a login, and only to a server that it can trust`, async ({ startSite }, info) => {
    const [certificate, key] = [info.outputPath("cert.pem"), info.outputPath("key.pem")];
    const extensions = ["subjectAltName=IP:127.0.0.1", "basicConstraints=critical,CA:FALSE"].flatMap((e) => ["-addext", e]);
    const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test".split(" ");
    execFileSync("openssl", [...request, ...extensions, "-keyout", key, "-out", certificate], { stdio: "ignore" });
    const logins = info.outputPath("logins");
    await writeFile(logins, "deals:p@ss/word\n");
    const server = await MailServer.start([flag, "--smtp-tls-cert", certificate, "--smtp-tls-key", key, "--smtp-auth-file", logins]);
    try {
      const url = (password: string) => `${scheme}://deals:${encodeURIComponent(password)}@127.0.0.1:${server.smtpPort}${query}`;
      const send = async (settings: NodeJS.ProcessEnv) => {
        const site = await startSite(settings);
        await site.post("/api/blocklist/request", REQUEST);
        return site.server;
      };
      await (await send({ DEALSFORME_SMTP_URL: url("p@ss/word") })).printed(/tried again.*certificate/);
      await (await send({ DEALSFORME_SMTP_URL: url("wrong"), SSL_CERT_FILE: certificate })).printed(/tried again.*535/);
      expect(await server.to(REQUEST.email)).toEqual([]);
      await send({ DEALSFORME_SMTP_URL: url("p@ss/word"), SSL_CERT_FILE: certificate });
      expect(linkIn(await server.received(REQUEST.email))).toContain("/en/bot/confirm?token=");
    } finally {
      await server.stop();
    }
  });
}

test("a scanner's visit lists nothing, and neither token nor IP address is stored or logged", async ({ startSite }) => {
  const site = await startSite({ DEALSFORME_LOG: "trace", DEALSFORME_TRUSTED_PROXIES: "127.0.0.0/8" });
  const headers = { "x-forwarded-for": "203.0.113.77" };
  await site.post("/api/blocklist/request", REQUEST, headers);
  const link = linkIn(await site.mail.received(REQUEST.email));
  for (const method of ["HEAD", "GET"]) expect((await fetch(link, { method, headers })).status).toBe(200);
  expect(await site.rows("blocklist", "list")).toEqual([]);

  const token = new URL(link).searchParams.get("token") ?? "";
  for (const press of ["first", "second"]) {
    const answer = await site.post("/api/blocklist/confirm", { token }, headers);
    expect(await answer.json(), press).toMatchObject({ standing: { state: "listed" } });
  }
  await site.mail.received(REQUEST.email, 2);
  expect(await site.server.stop()).toBe(0);

  const files = await Promise.all((await readdir(site.folder)).map((name) => readFile(path.join(site.folder, name), "latin1")));
  expect(files.join()).toContain(REQUEST.email);
  expect(site.server.output).toContain("TRACE");
  for (const secret of [token, "203.0.113.77"]) {
    expect([...files, site.server.output].filter((text) => text.includes(secret)), secret).toHaveLength(0);
  }
  // The peer's own address, as a server library would log a connection.
  expect(site.server.output).not.toMatch(/connection 127\.0\.0\.1/);
});
