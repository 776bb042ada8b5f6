#!/usr/bin/env node
// Serves the built playground on this machine only.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const USAGE = "usage: forcemode-lab [--port NUMBER]";
const DEFAULT_PORT = 5173;

function stop(message) {
  console.error(`${message}\n${USAGE}`);
  process.exit(1);
}

function chosenPort() {
  try {
    const { values } = parseArgs({ options: { port: { type: "string" }, help: { type: "boolean" } } });
    if (!values.help) return values.port ?? process.env.PORT;
  } catch (error) {
    stop(error.message);
  }
  console.log(USAGE);
  process.exit(0);
}

const chosen = chosenPort();
let port = Number(chosen ?? DEFAULT_PORT);
if (!Number.isInteger(port) || port < 0 || port > 65535) stop(`"${chosen}" is not a port number.`);

const site = fileURLToPath(new URL("../dist/site", import.meta.url));
const server = createServer(sirv(site, { dev: true }));
server.on("error", (error) => {
  if (error.code !== "EADDRINUSE" || chosen !== undefined) stop(error.message);
  server.listen(++port, "127.0.0.1");
});
server.on("listening", () => console.log(`ForceMode Lab: http://localhost:${server.address().port}/`));
server.listen(port, "127.0.0.1");
