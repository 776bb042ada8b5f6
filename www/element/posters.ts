// A poster on the page: a run as an animated SVG, which plays with no wasm.

export interface Poster {
  node: Element;
  /** Seconds since it began, over all its loops. */
  time(): number;
  /** After each render. */
  follow(playing: boolean): void;
}

/**
 * As an image it needs no permission from its host, can run no script, and plays while the page
 * around it is still loading. `began` is when it first appeared, if it is on show already.
 */
export function imagePoster(node: HTMLImageElement, began?: number): Poster {
  let stopped: number | undefined;
  return {
    node,
    time: () => Math.max((stopped ?? performance.now()) - (began ?? Number.POSITIVE_INFINITY), 0) / 1000,
    follow(playing) {
      began ??= performance.now();
      stopped = playing ? undefined : (stopped ?? performance.now());
      // An image cannot be paused, so it is hidden until one that stands still has come.
      node.classList.toggle("stopped", !playing);
    },
  };
}

export async function loadImage(src: string): Promise<HTMLImageElement> {
  const node = Object.assign(new Image(), { src, alt: "", className: "poster" });
  await node.decode();
  return node;
}

/** An author's own stays an image, since its markup is not trusted. This copy starts at `time`, or stands still there. */
export async function retimedPoster(text: string, time: number, playing: boolean): Promise<Poster> {
  const svg = new DOMParser().parseFromString(text, "image/svg+xml");
  for (const animation of svg.querySelectorAll("[dur]")) {
    animation.setAttribute("begin", `-${time.toFixed(3)}s`);
    if (playing) continue;
    // One that ends at 0 is never applied.
    animation.setAttribute("end", "0.001s");
    animation.setAttribute("fill", "freeze");
  }
  const copy = encodeURIComponent(new XMLSerializer().serializeToString(svg));
  const node = await loadImage(`data:image/svg+xml,${copy}`);
  if (playing) return imagePoster(node, performance.now() - time * 1000);
  return { node, time: () => time, follow() {} };
}

/** One of the build's own, as part of the page, where it can stand still or begin again. It starts at `time`. */
export function inlinePoster(text: string, time: number): Poster {
  // The element has the same rules, and a strict policy would refuse these.
  const bare = text.replace(/<(style|title)>.*?<\/\1>/gs, "");
  const node = new DOMParser().parseFromString(bare, "image/svg+xml").querySelector("svg") as SVGSVGElement;
  node.classList.add("poster");
  node.setAttribute("aria-hidden", "true");
  let isPlaced = false;
  return {
    node,
    time: () => (isPlaced ? node.getCurrentTime() : time),
    follow(playing) {
      if (playing) node.unpauseAnimations();
      else node.pauseAnimations();
      if (!isPlaced) node.setCurrentTime(time);
      isPlaced = true;
    },
  };
}
