import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { setUpChromium, systemChromium } from "../setup/programs.mjs";
import { root } from "../setup/run.mjs";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const POST = '<!doctype html><script src="forcemode-lab.js"></script><forcemode-lab></forcemode-lab>';

/** Calls `use(browser, address)` with the site, and a `post.html` with one tag, served gzipped as a host would. */
export async function withSite(use) {
  const site = join(root, "dist", "site");
  const names = JSON.parse(readFileSync(join(site, "files.json"), "utf8"));
  const files = new Map(names.map((name) => [`/${name}`, gzipSync(readFileSync(join(site, name)))]));
  files.set("/post.html", gzipSync(POST));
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
