import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";

export { expect };
export const root = fileURLToPath(new URL("../..", import.meta.url));
export const PHONE = { width: 360, height: 640 };
export const LESSONS = JSON.parse(readFileSync(`${root}lessons/course.json`, "utf8")).flatMap(
  ({ lessons }) => lessons,
);

async function serve(handler, use, path = "") {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  await use(`http://127.0.0.1:${server.address().port}/${path}`);
  server.closeAllConnections();
  server.close();
}

export const test = base.extend({
  /** The built site, under a sub-path and with no CORS headers. */
  site: [async ({ browserName: _ }, use) => serve(sirv(`${root}dist`), use, "site/"), { scope: "worker" }],

  /** Opens some HTML as a blog post on another origin. `SCRIPT` in it stands for the embed's script tag. */
  post: async ({ page, site }, use) => {
    let reply;
    const handler = (_request, response) =>
      response.writeHead(200, { "content-type": "text/html", ...reply.headers }).end(reply.html);
    await serve(handler, (address) =>
      use((html, headers = {}) => {
        reply = {
          headers,
          html: `<!doctype html><link rel="icon" href="data:,">${html.replaceAll("SCRIPT", `<script src="${site}forcemode-lab.js"></script>`)}`,
        };
        return page.goto(address);
      }),
    );
  },

  /** Any uncaught error fails the test. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    // A request that is still being answered is no fault of the test.
    await page.unrouteAll({ behavior: "ignoreErrors" });
    expect(errors).toEqual([]);
  },
});

/** The first playground in a page or frame, once it has loaded. */
export async function labIn(scope) {
  const lab = scope.locator("forcemode-lab").first();
  await lab.locator(".lab").first().waitFor();
  await lab.evaluate((element) => element.ready);
  return lab;
}

/** The same, with More open. A demo starts with it closed. */
export async function openedLabIn(scope) {
  const lab = await labIn(scope);
  const more = lab.locator(".more-button");
  if ((await more.getAttribute("aria-expanded")) === "false") await more.click();
  return lab;
}

export const seek = (lab, step) => lab.evaluate((element, to) => element.seek(to), step);
export const stepOf = (lab) => lab.evaluate((element) => element.simulation.stepCount);
export const numbers = (lab) => lab.locator(".readouts b");

export async function type(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 90_000 }), button.click()]);
  return readFileSync(await download.path());
}

export const loaderTag = (site, attributes, content = "") =>
  `<script src="${site}forcemode-lab-loader.js"></script><forcemode-lab ${attributes}>${content}</forcemode-lab>`;

/** As a host that lets other sites fetch its files. */
export const allowFetching = (page) =>
  page.route(/\/data-/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "access-control-allow-origin": "*" } });
  });

/** A link's fragment, or a tag's `state`. */
export const stateOf = (setup) => `s=1.${deflateSync(JSON.stringify(setup)).toString("base64url")}`;
