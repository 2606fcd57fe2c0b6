// Turns solution.ts into solution.js with Node alone, for users who have no tsc.
"use strict";

const fs = require("fs");

/** @type {{ stripTypeScriptTypes?: (code: string, options?: object) => string }} */
const { stripTypeScriptTypes } = Object(require("module"));

/** @param {NonNullable<typeof stripTypeScriptTypes>} strip */
function translate(strip) {
  const source = fs.readFileSync("solution.ts", "utf8");
  try {
    return strip(source, { sourceUrl: "solution.ts" });
  } catch (error) {
    if (Object(error).code !== "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX") throw error;
    // A namespace, say. Stripping comes first because it alone keeps the line numbers.
    return strip(source, { mode: "transform" });
  }
}

if (!stripTypeScriptTypes) {
  console.error("this Node cannot read TypeScript");
  process.exitCode = 1;
} else {
  try {
    fs.writeFileSync("solution.js", translate(stripTypeScriptTypes).replace(/\/\/# sourceURL=.*/, ""));
  } catch (error) {
    const line = /:(\d+)/.exec(String(Object(error).stack).split("\n")[0])?.[1] ?? 1;
    // Node.js 26 can only strip. A message that names no line is not held against the code.
    const canOnlyStrip = Object(error).code === "ERR_INVALID_ARG_VALUE";
    console.error(canOnlyStrip ? "this Node cannot translate all of this TypeScript" : `solution.ts:${line}: ${error}`);
    process.exitCode = 1;
  }
}
