import js from "@eslint/js";

const parsesMarkup = [
  "innerHTML",
  "outerHTML",
  "srcdoc",
  "insertAdjacentHTML",
  "createContextualFragment",
  "parseFromString",
  "parseHTMLUnsafe",
  "setHTMLUnsafe",
].map((property) => ({ property }));
const writesMarkup = ["write", "writeln"].map((property) => ({ object: "document", property }));
const message = "Log text is untrusted: build elements and text nodes instead.";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { setTimeout: "readonly", setInterval: "readonly" } },
    rules: {
      "no-undef": "off", // tsc checks names, and knows the browser's
      "no-restricted-properties": [
        "error",
        ...[...parsesMarkup, ...writesMarkup].map((banned) => ({ ...banned, message })),
      ],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-script-url": "error",
      "no-var": "error",
      "prefer-const": "error",
      eqeqeq: ["error", "always", { null: "ignore" }],
    },
  },
];
