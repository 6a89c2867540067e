// Run from the top of the repository, by "npm run lint", so that it reaches the examples too.
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const WEB = "examples/web/src/main/resources/page/js";
/** The web example's other scripts are older than this check. */
const WEB_SCRIPTS = ["anagrams/*.js", "spelling.js", "table/{analysis,clock,score-sheet}.js"];

export default defineConfig(
  globalIgnores(["**/target/", "examples/web/**/*.js", ...WEB_SCRIPTS.map((files) => `!${WEB}/${files}`)]),
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "prefer-const": "error" } },
  { files: ["extras/js/**"], languageOptions: { globals: globals.node } },
  { files: ["examples/**"], languageOptions: { globals: globals.browser } },
  { files: ["examples/web/**"], rules: { curly: "off" } },
  { files: ["**/*.ts"], extends: [typescript.configs.strict] },
  {
    files: ["extras/js/src/main/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
);
