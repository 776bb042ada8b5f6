import { html, type TemplateResult } from "lit";

const PATHS = {
  play: "M8 5.5v13l11-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  replay: "M5.5 9.5A7 7 0 1 1 5.2 14M5 4.5v5h5",
  rewind: "M6 6v12M18 6l-8 6 8 6z",
  back: "M14.5 6l-6 6 6 6",
  forward: "M9.5 6l6 6-6 6",
  more: "M7 10l5 5 5-5",
  open: "M14 5h5v5M19 5l-8 8M10 6H5v13h13v-5",
};
const SHAPES = ["M6 1a5 5 0 1 0 .01 0z", "M6 .5l6 10.5H0z", "M1.5 1.5h9v9h-9z", "M6 0l6 6-6 6-6-6z"];

export type Icon = keyof typeof PATHS;

export function icon(name: Icon): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}

/** A lane's name, in its colour and after its shape. The colour comes from `--lane`. */
export function laneName(shape: number, name: string): TemplateResult {
  return html`<span class="name"><svg viewBox="0 0 12 12" aria-hidden="true"><path d=${SHAPES[shape] ?? ""}></path></svg><span>${name}</span></span>`;
}
