// `node tools/try-browser.mjs COMMAND…`, after a build: opens the three demos in any browser, by giving
// COMMAND an address, and checks that they play, paint and compute what Node does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import sirv from "sirv";
import { init, Simulation } from "../dist/index.js";
import { stateHash } from "../tests/node/state-hash.mjs";
import { fail, root } from "./setup/run.mjs";

const [command, ...args] = process.argv.slice(2);
if (!command) fail("usage: node tools/try-browser.mjs firefox --headless");

/** Runs in the browser. */
async function probe(hashOf) {
  const played = [];
  const until = async (condition) => {
    while (!condition()) await new Promise((resume) => setTimeout(resume, 50));
  };
  const frame = Object.assign(document.createElement("iframe"), { width: 900, height: 640 });
  document.body.append(frame);
  let lab;
  for (const address of ["sled", "throw", "orbit"].flatMap((id) => [
    `index.html?lesson=${id}`,
    `embed.html?lesson=${id}`,
    `post?${id}`,
  ])) {
    await new Promise((onload) => Object.assign(frame, { onload, src: address }));
    await until(() => frame.contentDocument.querySelector("forcemode-lab")?.ready);
    lab = frame.contentDocument.querySelector("forcemode-lab");
    await lab.ready;
    lab.play();
    await until(() => lab.simulation.stepCount > 30);
    const canvas = lab.shadowRoot.querySelector("canvas");
    const colours = new Set(
      new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer),
    );
    if (colours.size < 50) throw new Error(`${address} has only ${colours.size} colours`);
    played.push(address);
  }
  return { browser: navigator.userAgent, played, hash: hashOf(lab.simulation.constructor) };
}

const page = `<!doctype html><body><script>(${probe})(${stateHash}).catch((error) => ({ error: String(error) }))
  .then((result) => fetch("/result", { method: "POST", body: JSON.stringify(result) }))</script>`;
const post = (id) =>
  `<!doctype html><script src="forcemode-lab.js"></script><forcemode-lab lesson="${id}"></forcemode-lab>`;
const files = sirv(`${root}dist/site`);
const server = createServer(async (request, response) => {
  const send = (html) => response.writeHead(200, { "content-type": "text/html" }).end(html);
  const lesson = /^\/post\?(\w+)$/.exec(request.url)?.[1];
  if (request.url === "/result") server.emit("result", await json(request));
  else if (request.url === "/probe") send(page);
  else if (lesson) send(post(lesson));
  else files(request, response);
}).listen(0, "127.0.0.1");
await once(server, "listening");

const browser = spawn(command, [...args, `http://127.0.0.1:${server.address().port}/probe`], {
  stdio: "ignore",
});
browser.on("error", (error) => fail(error.message));
const [result] = await once(server, "result", { signal: AbortSignal.timeout(240_000) }).finally(() =>
  browser.kill(),
);
console.log(result);
await init();
if (result.hash !== stateHash(Simulation)) fail("That is not Node's hash.");
process.exit(0);
