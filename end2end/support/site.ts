// The real binary, in a folder of its own, with its shops and its mail server.

import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";

import { expect } from "@playwright/test";

import { MailServer } from "./mail.ts";
import { ROOT, Running } from "./programs.ts";
import { listing, type Product, Shops } from "./shops.ts";

export const BINARY =
  process.env.DEALSFORME_BINARY ?? path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/dealsforme");
export const PASSWORD = "correct horse battery";
export const CONTACT = "legal@deals.example";

/** With one, each site gets a database of its own there. */
const POSTGRES = process.env.DEALSFORME_TEST_POSTGRES_URL;

async function onPostgres(server: string, statement: string): Promise<void> {
  await promisify(execFile)("psql", [server, "--command", statement]);
}

const databaseOf = (folder: string): string => path.basename(folder);

export class Site {
  /** With no trailing slash. */
  url = "";
  server!: Running;

  private constructor(
    readonly folder: string,
    readonly shops: Shops,
    readonly mail: MailServer,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** `settings` are environment variables, and override those that the tests share. */
  static async start(settings: NodeJS.ProcessEnv = {}, mailFlags: string[] = []): Promise<Site> {
    const folder = await mkdtemp(path.join(tmpdir(), "dealsforme-e2e-"));
    const [shops, mail] = await Promise.all([Shops.start(), MailServer.start(mailFlags)]);
    if (POSTGRES) await onPostgres(POSTGRES, `CREATE DATABASE "${databaseOf(folder)}"`);
    const site = new Site(folder, shops, mail, {
      ...(POSTGRES && { DEALSFORME_DATABASE_URL: Object.assign(new URL(POSTGRES), { pathname: databaseOf(folder) }).href }),
      DEALSFORME_DATA_DIR: folder,
      DEALSFORME_LISTEN: "127.0.0.1:0",
      DEALSFORME_SMTP_URL: `smtp://127.0.0.1:${mail.smtpPort}`,
      DEALSFORME_CONNECT_TO: shops.connectTo,
      // Nothing answers DNS on this port, so no look-up leaves the machine.
      DEALSFORME_DNS_SERVER: `127.0.0.1:${mail.smtpPort}`,
      DEALSFORME_OPERATOR_NAME: "Example Deals Ltd",
      DEALSFORME_OPERATOR_EMAIL: CONTACT,
      // Every test comes from one address.
      DEALSFORME_CAP_PER_IP: "1000",
      ...settings,
    });
    await site.serve();
    return site;
  }

  /** Kills the server and starts it again on the same port. */
  async restart(): Promise<void> {
    await this.server.stop("SIGKILL");
    await this.serve();
  }

  /** Runs a command beside the server and gives its output. Throws if it fails. */
  async run(args: string[], input = ""): Promise<string> {
    const running = promisify(execFile)(BINARY, args, { env: this.env, maxBuffer: 2 ** 28 });
    running.child.stdin?.end(input);
    return (await running).stdout.trim();
  }

  /** The rows of a listing command. */
  async rows(...args: string[]): Promise<Record<string, unknown>[]> {
    const lines = (await this.run([...args, "--json"])).split("\n").filter(Boolean);
    return lines.map((line) => JSON.parse(line) as Record<string, unknown>);
  }

  async addAccount(email: string, role: "visitor" | "moderator" | "admin"): Promise<void> {
    await this.run(["user", "add", email, "--role", role], PASSWORD);
  }

  /** Opens a shop with these deals at `host/sale`, approves it and reads it. Gives the source's id. */
  async crawl(host: string, products: Product[], flags: string[] = []): Promise<string> {
    this.shops.serve(`${host}/sale`, listing(products));
    const id = await this.run(["source", "add", `http://${host}/sale`, ...flags]);
    await this.run(["source", "approve", id]);
    await this.run(["tick"]);
    return id;
  }

  /** Sends a form as a script would. */
  post(route: string, fields: Record<string, string>, headers: Record<string, string> = {}): Promise<Response> {
    const body = new URLSearchParams(fields);
    return fetch(this.url + route, { method: "POST", body, redirect: "manual", headers: { origin: this.url, ...headers } });
  }

  async stop(): Promise<void> {
    this.shops.stop();
    await Promise.all([this.server.stop("SIGKILL"), this.mail.stop()]);
    await rm(this.folder, { recursive: true });
    if (POSTGRES) await onPostgres(POSTGRES, `DROP DATABASE "${databaseOf(this.folder)}" WITH (FORCE)`);
    expect(this.server.output, "the server's log").not.toContain("panicked");
  }

  private async serve(): Promise<void> {
    this.server = new Running(BINARY, ["serve"], this.env);
    this.env.DEALSFORME_LISTEN = await this.server.printed(/^Serving \S+ on (\S+)\n/m);
    this.url = `http://${this.env.DEALSFORME_LISTEN}`;
  }
}
