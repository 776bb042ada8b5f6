// Measures the room that a playground's lanes have, which decides how they are arranged.
import { FORMATS, type Format, formatFor } from "../model/arrangement.js";

export interface Room {
  format: Format;
  /** In the format's pixels. */
  height: number;
}

export class RoomWatcher {
  room: Room | undefined;
  #box: Element | undefined;
  readonly #observer: ResizeObserver;

  constructor(changed: () => void) {
    this.#observer = new ResizeObserver((entries) => {
      const { width = 0, height = 0 } = entries.at(-1)?.contentRect ?? {};
      if (width < 1) return;
      const format = formatFor(width);
      const room = { format, height: Math.round((height * FORMATS[format].width) / width) };
      if (room.format === this.room?.format && room.height === this.room.height) return;
      this.room = room;
      changed();
    });
  }

  watch(box: Element | undefined): void {
    if (box === this.#box) return;
    this.#observer.disconnect();
    if (box) this.#observer.observe(box);
    this.#box = box;
  }
}
