import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    // The page's files share one scope, and the tests run parts of themselves in it. tsc finds unknown names.
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }], eqeqeq: "error", "prefer-const": "error" },
  },
  { files: ["tests/page/*.js"], languageOptions: { sourceType: "module" } },
];
