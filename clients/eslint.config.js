import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import ts from "typescript-eslint";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const STAY_TEXT = "Names and words must stay text.";
const FIRST_IS_UNDEFINED = "[arguments.0.type='Identifier'][arguments.0.name='undefined']";

export default ts.config(
  { ignores: [".node", "python", "**/dist", "**/openapi.d.ts"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-misused-promises": [
        "error",
        { checksVoidReturn: { attributes: false } },
      ],
      "@typescript-eslint/no-floating-promises": [
        "error",
        { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
      ],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  {
    files: ["web/src/**/*.{ts,tsx}"],
    extends: [hooks.configs["recommended-latest"]],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "CallExpression[callee.name=/^(t|rich)$/]:not(:function *)",
          message: "The language may change. Keep the key, and look it up when rendering.",
        },
        {
          selector: [
            "CallExpression[callee.property.name=/^toLocale(Date|Time)?String$/]",
            "NewExpression[callee.object.name='Intl']",
          ]
            .map((call) => `${call}:matches([arguments.length=0], ${FIRST_IS_UNDEFINED})`)
            .join(),
          message: "That is the browser's language, not the interface's. Give it locale().",
        },
        { selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: STAY_TEXT },
        {
          selector: "JSXAttribute[name.name=/^(href|src)$/] > Literal[value=/^\\u002F/]",
          message: "The server may sit under a path. Make the address relative to the page.",
        },
      ],
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: STAY_TEXT })),
        { object: "crypto", property: "randomUUID", message: "It is absent over plain HTTP." },
        { object: "Date", property: "now", message: "Count down from remaining_ms." },
      ],
    },
  },
);
