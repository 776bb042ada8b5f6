import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { setUpChromium, systemChromium } from "../setup/programs.mjs";
import { root } from "../setup/run.mjs";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const HEAD =
  '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';
const post = (script) =>
  `${HEAD}<script src="${script}"></script><forcemode-lab lesson="sled"></forcemode-lab>`;
const PAGES = {
  "/post.html": post("forcemode-lab.js"),
  "/loader-post.html": post("forcemode-lab-loader.js"),
  "/floor.html": `${HEAD}<div id="track"><div id="square" style="position: relative; width: 20px; height: 20px; background: red"></div></div><script src="floor.js"></script>`,
  "/floor.js":
    "let x = 0; (function move() { square.style.left = ++x + 'px'; requestAnimationFrame(move); })();",
};

/** Calls `use(browser, address)` with the site, and those pages beside it, served gzipped as a host would. */
export async function withSite(use) {
  const site = join(root, "dist", "site");
  const names = JSON.parse(readFileSync(join(site, "files.json"), "utf8"));
  const files = new Map(names.map((name) => [`/${name}`, gzipSync(readFileSync(join(site, name)))]));
  for (const [name, text] of Object.entries(PAGES)) files.set(name, gzipSync(text));
  const server = createServer(({ url }, response) => {
    const path = url.split("?")[0];
    if (!files.has(path)) response.writeHead(404).end();
    else
      response
        .writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain", "content-encoding": "gzip" })
        .end(files.get(path));
  }).listen(0, "127.0.0.1");
  await Promise.all([once(server, "listening"), setUpChromium()]);
  const browser = await chromium.launch({ executablePath: systemChromium() });
  try {
    await use(browser, `http://127.0.0.1:${server.address().port}/`);
  } finally {
    await browser.close();
    server.close();
  }
}
