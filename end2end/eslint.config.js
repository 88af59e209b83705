import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import playwright from "eslint-plugin-playwright";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["playwright-report", "test-results"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ["specs/**"],
    extends: [playwright.configs["flat/recommended"]],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["newPage", "newContext"].map((property) => ({ object: "browser", property, message: "Nothing would watch its console: use `otherPage`." })),
      ],
      // One test body serves the runs with and without JavaScript.
      "playwright/no-conditional-in-test": "off",
      "playwright/expect-expect": ["error", { assertFunctionPatterns: ["^expect"] }],
    },
  },
);
