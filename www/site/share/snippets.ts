// The texts that an author pastes. A reader's names and scripts reach them only packed or escaped.
import { kebab, lessonParameters } from "../../model/lessons.js";
import { previewName } from "../../model/previews.js";
import { fingerprintOf } from "../../model/scene-file.js";
import type { Setup } from "../../model/setup.js";

/** What is being shared, and how it is to look. */
export interface Embed {
  setup: Setup;
  /** The setup as a link's fragment. */
  packed: string;
  /** The same without its caption, which a tag spells out. */
  state: string;
  language: string;
  /** Left out, the reader's. */
  theme?: "light" | "dark";
  panels: string[];
  /** Whether More starts open. */
  open: boolean;
  title: string;
  /** The name of the poster that the author has downloaded, if any. */
  poster?: string;
}

type Attribute = [name: string, value: string];

export function escapeHtml(text: string): string {
  // Braces too, for the template languages of Hugo, Jekyll and MDX.
  return text.replace(/[&<>"'{}`\r\n]/g, (char) => `&#${char.charCodeAt(0)};`);
}

export function markdownText(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\[\]<>`*_&{}]/g, "\\$&");
}

/** A lesson with only parameters changed is spelt out, so that an author can edit it by hand. */
export function attributesOf({ setup, state, language, theme, panels, open }: Embed): Attribute[] {
  const { lesson, parameters = {}, edits = [], caption = "", turn } = setup;
  const changed = lessonParameters(lesson).filter(
    ({ name, default: usual }) => (parameters[name] ?? usual) !== usual,
  );
  const subject: Attribute[] =
    lesson !== undefined && edits.length === 0 && !turn
      ? [["lesson", lesson], ...changed.map(({ name }): Attribute => [kebab(name), String(parameters[name])])]
      : [["state", state]];
  const look: Attribute[] = [
    ["lang", language],
    ["theme", theme ?? ""],
    ["panels", panels.length > 1 ? panels.join(" ") : ""],
    ["open", open && panels.includes("more") ? "true" : ""],
    ["caption", caption],
  ];
  return [...subject, ...look.filter(([, value]) => value)];
}

/** It is named after what it shows, so that a tag can never be given the poster of another run. */
export function posterName({ setup, state, language }: Embed): string {
  return `${setup.lesson ?? "scene"}-${fingerprintOf([state, language])}.svg`;
}

function tag(embed: Embed, fallback: string, more: Attribute[] = []): string {
  const attributes = [...attributesOf(embed), ...more].map(
    ([name, value]) => ` ${name}="${escapeHtml(value)}"`,
  );
  return `<forcemode-lab${attributes.join("")}>${fallback}</forcemode-lab>`;
}

/** `base` is the address of the folder that holds the site, ending in a slash. */
export function linkOf(embed: Embed, base: string): string {
  return `${base}index.html#${embed.packed}`;
}

export function elementSnippet(embed: Embed, base: string): string {
  const fallback = `\n  <a href="${escapeHtml(linkOf(embed, base))}">${escapeHtml(embed.title)}</a>\n`;
  const poster: Attribute[] = embed.poster === posterName(embed) ? [["poster", base + embed.poster]] : [];
  return `<script src="${escapeHtml(base)}forcemode-lab-loader.js"></script>\n${tag(embed, fallback, poster)}`;
}

export function iframeSnippet(embed: Embed, base: string, height: number): string {
  const attributes = attributesOf(embed);
  const query = new URLSearchParams(attributes.filter(([name]) => name !== "state"));
  const { lesson, parameters = {} } = embed.setup;
  // With scripts off, the page shows the poster that the fragment names.
  const poster = lesson !== undefined && previewName({ lesson, parameters }) === lesson ? `#${lesson}` : "";
  const fragment = attributes.some(([name]) => name === "state") ? `#${embed.state}` : poster;
  const address = escapeHtml(`${base}embed.html?${query}${fragment}`).replaceAll("&#38;", "&amp;");
  return `<iframe src="${address}" title="${escapeHtml(embed.title)}" width="100%" height="${height}" style="border: 0" loading="lazy" allow="clipboard-write"></iframe>`;
}

/** For CodePen's prefill form. With `script` given, the pen carries the playground itself. */
export function penData(embed: Embed, base: string, script?: string): string {
  return JSON.stringify({
    title: embed.title,
    html: script === undefined ? elementSnippet(embed, base) : tag(embed, ""),
    // Zenn's frame is short and does not scroll.
    css: `body { margin: 0 }${embed.panels.length === 1 && !embed.setup.caption ? "\nforcemode-lab { --fml-height: calc(100vh - 16px) }" : ""}`,
    js: script ?? "",
    editors: "100",
  });
}

export function offlinePage(embed: Embed, script: string): string {
  // Inside a script element, these would end it or change how the rest is parsed.
  const inline = script.replace(/<(?=\/script|script|!--)/gi, "\\x3c");
  return `<!doctype html>
<html lang="${escapeHtml(embed.language)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${embed.theme ?? "light dark"}">
<title>${escapeHtml(embed.title)}</title>
<main style="max-width: 1100px; margin: auto">${tag({ ...embed, panels: [...new Set([...embed.panels, "all"])] }, "")}</main>
<script>${inline}</script>
</html>
`;
}

/** Whether only this computer or its network can reach an address. */
export function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  const isPrivate =
    /^(127|10|0)\.[\d.]+$|^(192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^\[(::1|f[cde].*)\]$/;
  return (
    !protocol.startsWith("http") ||
    isPrivate.test(hostname) ||
    /^[^.:]+$|\.(local|localhost|internal|test|lan)$/.test(hostname)
  );
}

/** The folder of a typed address, or nothing if it is not one on the web. */
export function folderOf(typed: string): string | undefined {
  const text = typed.normalize("NFKC").trim();
  if (!/^https?:\/\/[^/]/i.test(text) || !URL.canParse(text)) return undefined;
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/[^/]*\.(html|js)$/i, "").replace(/\/?$/, "/");
}
