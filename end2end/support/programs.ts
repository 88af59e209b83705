// Finding, starting and stopping the real programs that the tests run against.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import path from "node:path";

import { expect } from "@playwright/test";

export const ROOT = path.resolve(import.meta.dirname, "../..");

/** The program that the environment variable names, or else the first of `names` on the PATH. */
export function findProgram(variable: string, ...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env[variable] ?? candidates.find((file) => existsSync(file));
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export class Running {
  /** Standard output and error so far. */
  output = "";
  private readonly child: ChildProcess;
  private readonly ended: Promise<unknown>;

  constructor(program: string, args: string[], env: NodeJS.ProcessEnv = {}, cwd?: string) {
    this.child = spawn(program, args, { env, cwd });
    this.ended = once(this.child, "close");
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => (this.output += text));
    }
  }

  /** Waits for the output to match, and gives the pattern's first group. */
  async printed(pattern: RegExp): Promise<string> {
    await expect.poll(() => this.output, { timeout: 60_000 }).toMatch(pattern);
    return pattern.exec(this.output)?.[1] ?? "";
  }

  /** Gives the exit code. */
  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    this.child.kill(signal);
    await this.ended;
    return this.child.exitCode;
  }
}
