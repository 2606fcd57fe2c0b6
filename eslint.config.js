const js = require("@eslint/js");
const globals = require("globals");
const typescript = require("typescript-eslint");

// A judge or a harness calls what these declare, and a starter's body is the user's to write.
const UNUSED_IS_FINE = ["error", { vars: "local", args: "none" }];

module.exports = [
  // The solutions are test input, and many are wrong on purpose.
  { ignores: ["**/target/", "tests/solutions/"] },
  js.configs.recommended,
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  // These hand functions to a page.
  { files: ["benches/*.js", "tests/browser/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  {
    files: ["assets/solutions/**/*.js", "src/lang/*/runtime/{starter,switch}.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": UNUSED_IS_FINE, "no-var": "off" },
  },
  { files: ["src/lang/*/runtime/starter.ts"], rules: { "@typescript-eslint/no-unused-vars": UNUSED_IS_FINE } },
];
