// The site's own files, for an author to host or to carry inside a page.
import { zipSync } from "fflate";

async function read(name: string): Promise<Response> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(name);
  return response;
}

export async function embedScript(): Promise<string> {
  return (await read("forcemode-lab.js")).text();
}

/** The whole site as a zip. The build lists its files in `files.json`. */
export async function siteArchive(): Promise<Blob> {
  const names = (await (await read("files.json")).json()) as string[];
  const files = await Promise.all(
    names.map(async (name) => [name, new Uint8Array(await (await read(name)).arrayBuffer())] as const),
  );
  return new Blob([zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>], {
    type: "application/zip",
  });
}
