// The Scene view: the figure at its true size, to pan, zoom and rearrange by pointer or by keyboard.
import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { figure as written } from "../../../words/numbers.js";
import type { Bench } from "../bench.js";
import { type Figure, is2D, nameOf } from "../document/figure.js";
import { type Triple, tidy } from "../document/placement.js";
import { around, type Bounds, Camera, DIRECTIONS, type Direction, type Point, unflatten } from "./camera.js";
import { type Drawn, drawBodies, nearAndFar } from "./drawing.js";
import { Gestures } from "./gestures.js";
import { grid } from "./grid.js";
import { dragging, handles, nudge } from "./handles.js";
import { FINE, Grip, SNAPS, TOOLS, type Tool } from "./tools.js";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOM = 1.3;

export class SceneView {
  readonly #camera = new Camera();
  #tool: Tool = "move";
  #snaps = true;
  #showsColliders = false;
  #isFramed = false;
  #split: { of: unknown[]; parts: [near: Drawn[], far: Drawn[]] } | undefined;
  #last: { figure: Figure; direction: Direction; drawn: Drawn[] } | undefined;
  readonly #gestures: Gestures;
  readonly #observer = new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    if (width > 0) this.#look(() => Object.assign(this.#camera, { size: [width, height] }));
    if (width > 0 && !this.#isFramed) this.#look(() => this.#frame(undefined));
  });
  readonly #watch = (element?: Element): void =>
    element ? this.#observer.observe(element) : this.#observer.disconnect();

  constructor(readonly bench: Bench) {
    const { view, bodies } = bench.figure;
    const isAlongZ =
      bodies.some(({ position }) => position?.[2]) || bodies.every(({ position }) => !position?.[0]);
    const wanted = view?.camera ?? "auto";
    this.#camera.direction = is2D(bench.figure)
      ? "front"
      : wanted === "auto"
        ? isAlongZ
          ? "side"
          : "front"
        : wanted;
    this.#gestures = new Gestures(this.#camera, {
      take: (target, at) => this.#take(target, at),
      tapNothing: () => bench.show({ selected: undefined }),
      end: () => bench.endGesture(),
      refresh: () => bench.site.refresh(),
    });
  }

  /** Where a new object goes: in the middle of the view, and clear of the last one that did. */
  get freePlace(): Triple {
    const { direction, center } = this.#camera;
    const place = tidy(unflatten(direction, center).map(Math.round));
    const isTaken = (): boolean =>
      this.bench.figure.bodies.some(({ position }) => String(position) === String(place));
    place[1] = Math.max(place[1], this.bench.figure.world?.ground ? 1 : -Infinity);
    while (isTaken()) place[direction === "side" ? 2 : 0] += 1.5;
    return place;
  }

  get #drawn(): Drawn[] {
    const [{ figure, directory }, { direction }] = [this.bench, this.#camera];
    if (this.#last?.figure !== figure || this.#last.direction !== direction)
      this.#last = { figure, direction, drawn: drawBodies(directory, direction) };
    return this.#last.drawn;
  }

  /** What the playground shows at least, if it looks from this direction. */
  get #window(): Bounds | undefined {
    const { view } = this.bench.figure;
    return (view?.camera ?? "auto") === "auto" || view?.camera === this.#camera.direction
      ? view?.window
      : undefined;
  }

  #look(change: () => unknown): void {
    change();
    this.bench.site.refresh();
  }

  #frame(index: number | undefined): void {
    const all = this.#drawn
      .filter((drawn) => (index ?? drawn.index) === drawn.index)
      .map(({ bounds }) => bounds);
    const window = index === undefined ? this.#window : undefined;
    const isFollowed = window && this.bench.figure.view?.follow != null;
    const boxes = [...(isFollowed ? [] : all), ...(window ? [window] : [])];
    this.#camera.frame(
      around(
        boxes.flatMap(([left, bottom, right, top]): Point[] => [
          [left, bottom],
          [right, top],
        ]),
        index === undefined ? 0 : 2,
      ),
    );
    this.#isFramed = true;
  }

  #grip(): Grip | undefined {
    const { bench } = this;
    return bench.selected === undefined
      ? undefined
      : new Grip(bench, bench.selected, this.#snaps ? SNAPS : FINE);
  }

  #take(target: Element, at: Point): ((to: Point) => void) | undefined {
    const { body, handle } = target.closest<SVGElement>("[data-body], [data-handle]")?.dataset ?? {};
    if (body === undefined && handle === undefined) return undefined;
    if (body !== undefined) this.bench.show({ selected: Number(body), tab: "inspector" });
    const grip = this.#grip();
    return (
      grip && dragging(this.#camera, grip, this.#tool, handle === undefined ? undefined : Number(handle), at)
    );
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [camera, grip, way] = [this.#camera, this.#grip(), ARROWS[event.key]];
    const tool = (Object.keys(TOOLS) as Tool[]).find((each) => `Key${TOOLS[each]}` === event.code);
    const zoom = { "+": ZOOM, "=": ZOOM, "-": 1 / ZOOM }[event.key];
    if (way && grip && !event.shiftKey) nudge(camera, grip, this.#tool, way);
    else if (way) camera.pan(-40 * way[0], 40 * way[1]);
    else if (tool) this.#tool = tool;
    else if (zoom) camera.zoom(zoom);
    else if (event.code === "KeyF") this.#frame(this.bench.selected);
    else if (event.key === "Escape") this.bench.show({ selected: undefined });
    else return;
    this.#look(() => event.preventDefault());
  }

  #useAsCamera(): void {
    const { direction, bounds } = this.#camera;
    const [left, bottom, right, top] = bounds.map((side) => Number(side.toPrecision(3)));
    const isUpright = direction === "front" || direction === "side";
    const floor = isUpright && this.bench.figure.world?.ground ? 0 : -Infinity;
    this.bench.change((draft) => {
      const window = [left, Math.min(Math.max(bottom ?? 0, floor), (top ?? 0) - 0.1), right, top] as Bounds;
      draft.view = { ...draft.view, camera: direction, fit: "none", window };
    });
  }

  render(): TemplateResult {
    const { bench } = this;
    const camera = this.#camera;
    const toggle = (
      label: string,
      isOn: boolean | undefined,
      act: () => unknown,
      title = "",
    ): TemplateResult =>
      html`<button type="button" aria-pressed=${isOn ?? nothing} title=${title || nothing} @click=${() => this.#look(act)}>${label}</button>`;
    const turn = (direction: Direction) => (): void => {
      camera.direction = direction;
      this.#frame(undefined);
    };
    const directions = is2D(bench.figure) ? [] : (Object.keys(DIRECTIONS) as Direction[]);
    const gestures = this.#gestures;
    return html`<div class="scene-view">
      <div class="strip">
        <div class="joined" role="group" aria-label=${bench.say("tools")}>${(Object.keys(TOOLS) as Tool[]).map((tool) => toggle(bench.say(tool), tool === this.#tool, () => (this.#tool = tool), TOOLS[tool]))}</div>
        <div class="joined" role="group" aria-label=${bench.say("seenFrom")}>${directions.map((each) => toggle(bench.say(each), each === camera.direction, turn(each)))}</div>
        <label><input type="checkbox" .checked=${this.#snaps} @change=${() => (this.#snaps = !this.#snaps)}>${bench.say("snap")}</label>
        <label><input type="checkbox" .checked=${this.#showsColliders} @change=${() => this.#look(() => (this.#showsColliders = !this.#showsColliders))}>${bench.say("colliders")}</label>
      </div>
      <div class="paper">
        <div class="surface" ${ref(this.#watch)} tabindex="0" role="application" aria-label=${bench.say("sceneView")} aria-describedby="scene-keys"
          @keydown=${(event: KeyboardEvent) => this.#onKey(event)} @keyup=${() => bench.endGesture()} @wheel=${gestures}
          @pointerdown=${gestures} @pointermove=${gestures} @pointerup=${gestures} @pointercancel=${gestures}>${this.#picture()}</div>
        <div class="corner">
          <button type="button" @click=${() => this.#useAsCamera()}>${bench.say("useAsCamera")}</button>
          <div class="joined">${toggle(bench.say("fit"), undefined, () => this.#frame(undefined), "F")}
            <button type="button" aria-label=${bench.say("zoomOut")} @click=${() => this.#look(() => camera.zoom(1 / ZOOM))}>−</button>
            <button type="button" aria-label=${bench.say("zoomIn")} @click=${() => this.#look(() => camera.zoom(ZOOM))}>+</button></div>
        </div>
        <p id="scene-keys" class="keys-help">${bench.say("sceneKeys")}</p>
      </div>
      <p class="unseen" role="status">${bench.body ? `${nameOf(bench.figure, bench.selected ?? 0)} (${(bench.body.position ?? [0, 0, 0]).map((part) => written(part)).join(", ")})` : nothing}</p>
    </div>`;
  }

  #picture(): TemplateResult {
    const [camera, drawn, grip, window] = [this.#camera, this.#drawn, this.#grip(), this.#window];
    const { figure, selected } = this.bench;
    const [x, y] = camera.toScreen([0, 0]);
    if (this.#split?.of[0] !== drawn || this.#split.of[1] !== selected)
      this.#split = { of: [drawn, selected], parts: nearAndFar(drawn, selected) };
    const [near, far] = this.#split.parts;
    const specks = (): string => far.map(({ at, edges }) => edges || `M${at.join(" ")}h0`).join("");
    const marks = near
      .filter(({ isBare }) => isBare)
      .map(
        ({ index, at }) =>
          svg`<path data-body=${index} class="mark ${index === selected ? "chosen" : ""}" d="M${camera.toScreen(at).join(" ")}m0-7l7 7-7 7-7-7z"></path>`,
      );
    return html`<svg aria-hidden="true">
      ${grid(camera, Boolean(figure.world?.ground))}
      <g class="world" transform="matrix(${camera.scale} 0 0 ${-camera.scale} ${x} ${y})">
        ${guard([near], () => [svg`<path class="far" d=${specks()}></path>`, near.map(({ picture }) => picture())])}
        ${this.#showsColliders ? svg`<path class="colliders" d=${drawn.map(({ edges }) => edges).join("")}></path>` : nothing}
        ${window ? svg`<path class="window" d="M${window[0]} ${window[1]}H${window[2]}V${window[3]}H${window[0]}Z"></path>` : nothing}
        <path class="chosen" d=${drawn.find(({ index }) => index === selected)?.edges ?? ""}></path>
      </g>
      ${marks}${grip ? handles(camera, grip, this.#tool) : nothing}
    </svg>`;
  }
}
