import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const FIRST_IS_UNDEFINED = "[arguments.0.type='Identifier'][arguments.0.name='undefined']";

export default [
  {
    files: ["services/quince_services/lobby/web/**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "CallExpression[callee.name=/^(t|rich)$/]:not(:function *)",
          message: "The catalogue is not loaded yet. Keep the key, and look it up when drawing.",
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
      ],
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Names and words must stay text." })),
        { object: "crypto", property: "randomUUID", message: "It is absent over plain HTTP." },
        { object: "Date", property: "now", message: "Count down from remaining_ms." },
      ],
    },
  },
];
