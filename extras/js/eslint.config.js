// Run from the top of the repository, by "npm run lint", so that it reaches the static page too.
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/target/"]),
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "prefer-const": "error" } },
  { files: ["extras/js/**"], languageOptions: { globals: globals.node } },
  { files: ["examples/static/**"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.ts"], extends: [typescript.configs.strict] },
  {
    files: ["extras/js/src/main/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
);
