// A poster on the page: a run as an animated SVG, which plays with no wasm.
import { dataAddress, fetchData } from "../core/fetched.js";

export interface Poster {
  node: Element;
  /** Whether the page can hide the words in it, and lay out its own. */
  isInline: boolean;
  /** Seconds since it began, over all its loops. */
  time(): number;
  /** Makes it play or stand still. A new poster goes on from `time`, if it can. */
  follow(playing: boolean, time?: number): void;
}

const fetched = new Map<string, Promise<Element>>();

/** For a page that has one of the build's posters in its HTML already. */
export function offerPoster(file: string, svg: Element): void {
  fetched.set(file, Promise.resolve(svg));
}

/** One of the build's own. It is put in the page, where it can be paused and asked the time. */
export async function builtPoster(file: string): Promise<Poster> {
  if (!fetched.has(file)) fetched.set(file, fetchData(file).then(parse));
  try {
    return inline((await fetched.get(file))?.cloneNode(true) as SVGSVGElement);
  } catch {
    return imagePoster(dataAddress(file));
  }
}

/** Anyone's file, which as an image can run no script. */
export async function imagePoster(src: string): Promise<Poster> {
  const node = Object.assign(new Image(), { src, alt: "", className: "poster" });
  await node.decode();
  let [began, stopped]: (number | undefined)[] = [];
  return {
    node,
    isInline: false,
    time: () => ((stopped ?? performance.now()) - (began ?? performance.now())) / 1000,
    follow(playing) {
      began ??= performance.now();
      stopped = playing ? undefined : (stopped ?? performance.now());
      // An image cannot be paused.
      node.classList.toggle("stopped", !playing);
    },
  };
}

async function parse(response: Response): Promise<Element> {
  // The element has the same rules, and a strict policy would refuse these.
  const text = (await response.text()).replace(/<style>.*?<\/style>/s, "");
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  if (!(svg instanceof SVGSVGElement)) throw new Error(response.url);
  return svg;
}

function inline(node: SVGSVGElement): Poster {
  node.classList.add("poster");
  node.setAttribute("aria-hidden", "true");
  node.querySelector("title")?.remove();
  return {
    node,
    isInline: true,
    time: () => node.getCurrentTime(),
    follow(playing, time) {
      if (playing) node.unpauseAnimations();
      else node.pauseAnimations();
      if (time !== undefined) node.setCurrentTime(time);
    },
  };
}
