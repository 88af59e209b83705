// The site's own messages, so that one test can find a label in any language.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { FluentBundle, FluentResource } from "@fluent/bundle";

import { ROOT } from "./programs.ts";

export const LANGUAGES = ["en", "it", "es", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A message as a page shows it, without the marks for bold, code and links. */
export type Say = (id: string, args?: Record<string, string | number>) => string;

export function translator(language: Language): Say {
  const bundle = new FluentBundle(language, { useIsolating: false });
  const folder = path.join(ROOT, "locales", language);
  for (const file of readdirSync(folder)) {
    bundle.addResource(new FluentResource(readFileSync(path.join(folder, file), "utf8")));
  }
  return (id, args) => {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`no message ${id} in ${language}`);
    return bundle.formatPattern(pattern, args).replaceAll(/\*\*|`/g, "").replaceAll(/\[([^\]]*)\]\(#[^)]*\)/g, "$1");
  };
}
