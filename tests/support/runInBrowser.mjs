// @ts-check
// node runInBrowser.mjs CHROMIUM NODE_MODULES DIRECTORY
// Serves DIRECTORY, and the packages under /npm/. Runs the default export of DIRECTORY/main.mjs in headless Chromium,
// and prints its result as JSON. If it throws, the exit status is 1. A PUT request writes a file. The browser's log,
// including the console, goes to standard error.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { buffer, text } from "node:stream/consumers";

const [chromium, packages, directory] = process.argv.slice(2);
const imports = {
  phaser: "/npm/phaser/dist/phaser.esm.min.js",
  "pixi.js": "/npm/pixi.js/dist/pixi.min.mjs",
  three: "/npm/three/build/three.module.js",
  "three/addons/": "/npm/three/examples/jsm/",
};
/** @type {Record<string, string>} */
const mimeTypes = {
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".html": "text/html",
  ".css": "text/css",
};
const page = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script type="importmap">${JSON.stringify({ imports })}</script>
<script type="module">
  const post = (path, body) => fetch(path, { method: "POST", body }).catch(() => {}); // The server disconnects.
  const fail = (error) => post("/failed", String(error?.stack ?? error));
  onerror = fail;
  onunhandledrejection = (event) => fail(event.reason);
  const main = await import("/main.mjs");
  post("/done", JSON.stringify(await main.default()));
</script>`;

const server = createServer(async (request, response) => {
  const path = normalize(decodeURIComponent((request.url ?? "/").split("?")[0]));
  if (request.method === "POST") return finish(path === "/done", await text(request));
  if (path === "/") return response.writeHead(200, { "Content-Type": mimeTypes[".html"] }).end(page);
  if (request.method === "PUT")
    return writeFile(join(directory, path), await buffer(request)).then(() => response.end());
  const file = path.startsWith("/npm/") ? join(packages, path.slice(5)) : join(directory, path);
  const bytes = await readFile(file).catch(() => undefined);
  response.writeHead(bytes ? 200 : 404, { "Content-Type": mimeTypes[extname(path)] ?? "text/plain" }).end(bytes);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

// EGL uses the same driver as the studio. Chromium's software renderer has a lower vertex precision.
const hasEgl = String(spawnSync("/sbin/ldconfig", ["-p"]).stdout).includes("libEGL.so.1");
const flags = [
  ...["--headless", "--no-first-run", "--enable-logging=stderr"],
  ...["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  ...["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), // Chromium does not start as root otherwise.
  ...(hasEgl ? ["--use-angle=gl-egl", "--enable-gpu", "--ignore-gpu-blocklist"] : ["--use-angle=swiftshader"]),
  "--enable-unsafe-swiftshader",
  `--user-data-dir=${join(directory, ".chromium")}`,
];
const browser = spawn(chromium, [...flags, `http://127.0.0.1:${port}/`], {
  stdio: ["ignore", "ignore", "inherit"],
  env: { ...process.env, TMPDIR: directory }, // Chromium leaves a directory there when killed.
});
const timeout = setTimeout(finish, 220_000, false, "Timeout: the page returned no result within 220 s.");
browser.on("exit", () => finish(false, "Chromium exited before the page returned a result."));

/**
 * @param {boolean} succeeded
 * @param {string} message
 */
function finish(succeeded, message) {
  if (!server.listening) return;
  (succeeded ? console.log : console.error)(message);
  process.exitCode = succeeded ? 0 : 1;
  clearTimeout(timeout);
  server.close().closeAllConnections();
  browser.kill();
}
