// `make lint` runs ESLint with this, from the top of the checkout.

import { readdirSync, readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const PROJECTOR = "printgen/data/projector";

// The projector's scripts are joined into one, so each may use what the others declare.
const declared = readdirSync(PROJECTOR)
  .filter((name) => name.endsWith(".js"))
  .flatMap((name) => [
    ...readFileSync(`${PROJECTOR}/${name}`, "utf8").matchAll(
      /^(const|let|class|(?:async )?function) (\{[^}]*\}|\[[^\]]*\]|[\w$]+)/gm,
    ),
  ])
  .flatMap(([, kind, names]) => names.match(/[\w$]+/g).map((name) => [name, kind === "let"]));

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text.",
        })),
      ],
    },
  },
  { files: ["printgen/web/static/**/*.js", "tools/site/page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tools/site/worker/*.js"], languageOptions: { globals: globals.worker } },
  { files: ["tools/site/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tools/site/page/too-old.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  {
    files: [`${PROJECTOR}/*.js`],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, ...Object.fromEntries(declared) } },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }], "no-unused-vars": ["error", { vars: "local" }] },
  },
];
