// Drives a stock Firefox, with no screen, through WebDriver BiDi.
"use strict";

const { spawn } = require("node:child_process");
const { EventEmitter, on, once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const readline = require("node:readline");
// @ts-expect-error Node.js 20 has no WebSocket. Playwright bundles one, without its types.
const { ws: WebSocket } = require("playwright-core/lib/utilsBundle");
const { PATIENCE_MS, onPath } = require("./support.js");

const program = onPath("firefox-esr", "firefox");
/** The program that is needed and not installed. */
const missingTool = program ? undefined : "firefox-esr";
/** Firefox can then look up no host, so it cannot reach its maker's services. The site is at an IP address. */
const OFFLINE = { "network.dns.disabled": true, "network.proxy.type": 0 };

const patiently = () => ({ signal: AbortSignal.timeout(PATIENCE_MS) });

/**
 * Firefox picks a free port, and prints its address when it is ready.
 * @param {NodeJS.ReadableStream} log
 */
async function addressIn(log) {
  for await (const [line] of on(readline.createInterface(log), "line", { ...patiently(), close: ["close"] })) {
    const address = /ws:\/\/\S+/.exec(line);
    if (address) return address[0];
  }
  throw new Error("Firefox ended before it was ready");
}

/**
 * Gives a function that sends a command, and waits for its result.
 * @param {string} address
 * @returns {Promise<(method: string, params: object) => Promise<any>>}
 */
async function connect(address) {
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open", patiently());
  const replies = new EventEmitter();
  socket.on("message", (/** @type {Buffer} */ text) => {
    const reply = JSON.parse(String(text));
    replies.emit(String(reply.id), reply);
  });
  let count = 0;
  return async (method, params) => {
    const id = ++count;
    socket.send(JSON.stringify({ id, method, params }));
    const [{ error, message, result }] = await once(replies, String(id), patiently());
    if (error) throw new Error(`Firefox: ${error}: ${message}`);
    return result;
  };
}

/**
 * Opens an address. `use` gets a function that runs another in the page, and gives its result.
 * @param {string} address
 * @param {(evaluate: import("./support.js").Evaluate) => Promise<unknown>} use
 */
async function withFirefox(address, use) {
  if (!program) throw new Error(`${missingTool} is not installed`);
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "ptw-firefox-"));
  const settings = Object.entries(OFFLINE).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  fs.writeFileSync(path.join(home, "user.js"), settings.join(""));
  const args = ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0", "about:blank"];
  const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8" };
  // In a group of its own, so that its other processes end with it.
  const browser = spawn(program, args, { env, stdio: ["ignore", "ignore", "pipe"], detached: true });
  try {
    const send = await connect(await addressIn(browser.stderr));
    await send("session.new", { capabilities: {} });
    const { context } = await send("browsingContext.create", { type: "tab" });
    await send("browsingContext.navigate", { context, url: address, wait: "complete" });
    await use(async (action, given) => {
      // BiDi has a format of its own for values, and JSON within a string is simpler.
      const expression = `(async () => JSON.stringify(await (${action})(${JSON.stringify(given)}) ?? null))()`;
      const { result, exceptionDetails } = await send("script.evaluate", { expression, target: { context }, awaitPromise: true });
      if (exceptionDetails) throw new Error(`Firefox: ${exceptionDetails.text}`);
      return JSON.parse(result.value);
    });
  } finally {
    if (browser.pid && browser.exitCode === null) process.kill(-browser.pid, "SIGKILL");
    fs.rmSync(home, { recursive: true, maxRetries: 5 });
  }
}

module.exports = { missingTool, withFirefox };
