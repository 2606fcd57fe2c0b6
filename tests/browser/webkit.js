// Drives WebKitGTK, which has Safari's engine, through WebDriver on a screen of Xvfb's.
"use strict";

const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const net = require("node:net");
const os = require("node:os");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { PATIENCE_MS, onPath } = require("./support.js");

/** The first program that is needed and not installed. */
const missingTool = ["WebKitWebDriver", "Xvfb"].find((name) => !onPath(name));

async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {net.AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Opens an address. `use` gets a function that runs another in the page, and gives its result.
 * @param {string} address
 * @param {(evaluate: import("./support.js").Evaluate) => Promise<unknown>} use
 */
async function withWebKit(address, use) {
  if (missingTool) throw new Error(`${missingTool} is not installed`);
  const port = await freePort();
  /** @type {(method: string, route: string, body?: object) => Promise<any>} */
  const send = async (method, route, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${route}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "ptw-webkit-"));
  // Xvfb picks a free display, and prints its number when it is ready.
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  let driver;
  try {
    const [display] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(PATIENCE_MS) });
    const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${parseInt(display)}`, LANG: "C.UTF-8", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    // In a group of its own, so that the browser ends with it.
    driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore", detached: true });
    const deadline = Date.now() + PATIENCE_MS;
    while (Date.now() < deadline && !(await send("GET", "/status").catch(() => false))) await sleep(100);
    const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } } });
    await send("POST", `/session/${sessionId}/url`, { url: address });
    await use((action, given) => send("POST", `/session/${sessionId}/execute/sync`, { script: `return (${action})(...arguments)`, args: [given] }));
  } finally {
    if (driver?.pid && driver.exitCode === null) process.kill(-driver.pid, "SIGKILL");
    screen.kill();
    fs.rmSync(home, { recursive: true, maxRetries: 5 });
  }
}

module.exports = { missingTool, withWebKit };
