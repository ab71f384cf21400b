import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["*/", "!web/", "!site/", "!tests/", "!bench/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-len": ["error", { code: 120 }],
      // Users' text must stay text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  { files: ["web/**", "site/page/**"], languageOptions: { globals: globals.browser } },
  { files: ["site/worker/**"], languageOptions: { globals: globals.worker } },
  { files: ["site/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/**", "bench/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
