// Loads the support code of a rewritten solution; src/diagnose/runner.rs says what that is.
"use strict";

const vm = require("vm");

Object.assign(globalThis, { require });
vm.runInThisContext(require("fs").readFileSync("ptw_prelude.js", "utf8"), { filename: "ptw_prelude.js" });
// A whole program gets its one switch from the environment, and tells its steps when it ends.
vm.runInThisContext("ptw_begin")(Number(process.env.PTW_SWITCH ?? 0));
process.on("exit", () => console.error(`\nptw-tally ${vm.runInThisContext("globalThis.ptw_tally?.() ?? 0")}`));
