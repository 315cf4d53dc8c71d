// @ts-check
import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2023 },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      "no-undef": "off", // tsc knows which names a browser has
      eqeqeq: ["error", "smart"],
      "no-restricted-properties": [
        "error",
        { property: "checkVisibility", message: "Safari 16.4 lacks it." },
      ],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
