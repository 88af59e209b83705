// A real SMTP server: mailpit, on loopback.

import { expect } from "@playwright/test";

import { findProgram, freePort, Running } from "./programs.ts";

export interface Mail {
  ID: string;
  Subject: string;
  Text: string;
  HTML: string;
}

export class MailServer {
  private constructor(
    readonly smtpPort: number,
    private readonly api: string,
    private readonly running: Running,
  ) {}

  static async start(flags: string[] = [], port?: number): Promise<MailServer> {
    const program = findProgram("MAILPIT", "mailpit");
    if (!program) throw new Error("mailpit is missing: put it on the PATH or name it in MAILPIT");
    const [smtpPort, web] = [port ?? (await freePort()), `127.0.0.1:${await freePort()}`];
    const quiet = ["--disable-version-check", "--smtp-disable-rdns"];
    const running = new Running(program, ["--smtp", `127.0.0.1:${smtpPort}`, "--listen", web, ...quiet, ...flags]);
    await expect(() => fetch(`http://${web}/readyz`)).toPass({ timeout: 60_000 });
    return new MailServer(smtpPort, `http://${web}/api/v1`, running);
  }

  /** What has reached `address` so far, oldest first. */
  async to(address: string): Promise<Mail[]> {
    type Summary = { ID: string; To: { Address: string }[] };
    const { messages } = await this.get<{ messages: Summary[] }>("messages?limit=1000");
    const own = messages.filter(({ To }) => To.some((to) => to.Address.toLowerCase() === address.toLowerCase()));
    return Promise.all(own.reverse().map(({ ID }) => this.get<Mail>(`message/${ID}`)));
  }

  /** Waits for the `nth` mail to `address`, counted from 1. */
  async received(address: string, nth = 1): Promise<Mail> {
    const count = async (): Promise<number> => (await this.to(address)).length;
    await expect.poll(count, { message: `mail to ${address}`, timeout: 60_000 }).toBeGreaterThanOrEqual(nth);
    return (await this.to(address))[nth - 1] as Mail;
  }

  headers(mail: Mail): Promise<Record<string, string[]>> {
    return this.get(`message/${mail.ID}/headers`);
  }

  async stop(): Promise<void> {
    await this.running.stop();
  }

  private async get<T>(path: string): Promise<T> {
    return (await (await fetch(`${this.api}/${path}`)).json()) as T;
  }
}

/** The first link in a mail's plain text. */
export function linkIn(mail: Mail): string {
  const link = /https?:\/\/\S+/.exec(mail.Text)?.[0];
  if (!link) throw new Error(`no link in: ${mail.Text}`);
  return link;
}
