// The bodies of a figure as SVG, in m with y up.
import { vec3 } from "gl-matrix";
import { nothing, svg, type TemplateResult } from "lit";
import { collidersOf, type Directory, hasRigidbody, is2D } from "../document/figure.js";
import { type Placement, placementOf } from "../document/placement.js";
import { lookAddress } from "../looks.js";
import { around, type Bounds, DIRECTIONS, type Direction, flatten, forward, type Point } from "./camera.js";
import { outlinesOf } from "./outlines.js";

export interface Drawn {
  index: number;
  placement: Placement;
  at: Point;
  bounds: Bounds;
  /** Whether it has nothing to draw, and needs a mark. */
  isBare: boolean;
  picture(): TemplateResult;
  /** Its colliders' edges, as one path. */
  edges: string;
}

/** Each picture is several elements, and thousands of them would hold the page up. */
const MOST_PICTURES = 600;

/** Back to front. */
export function drawBodies(directory: Directory, direction: Direction): Drawn[] {
  const area = ({ bounds: [left, bottom, right, top] }: Drawn): number => (right - left) * (top - bottom);
  // A floor reaches behind whatever stands on it.
  const depth = (drawn: Drawn): number =>
    vec3.dot(drawn.placement.position, forward(direction)) + Math.sqrt(area(drawn));
  return directory.figure.bodies
    .map((_, index) => drawBody(directory, index, direction))
    .map((drawn) => ({ drawn, depth: depth(drawn) }))
    .sort((a, b) => b.depth - a.depth)
    .map(({ drawn }) => drawn);
}

/** Those that get pictures, which are the nearest to one body, and the rest. */
export function nearAndFar(all: Drawn[], index = 0): [near: Drawn[], far: Drawn[]] {
  if (all.length <= MOST_PICTURES) return [all, []];
  const [x, y] = all.find((drawn) => drawn.index === index)?.at ?? [0, 0];
  const distance = ({ bounds: [left, bottom, right, top] }: Drawn): number =>
    Math.max(left - x, x - right, bottom - y, y - top);
  const near = new Set(all.toSorted((a, b) => distance(a) - distance(b)).slice(0, MOST_PICTURES));
  return [all.filter((drawn) => near.has(drawn)), all.filter((drawn) => !near.has(drawn))];
}

export function drawBody(directory: Directory, index: number, direction: Direction): Drawn {
  const { figure } = directory;
  const [body = {}, placement] = [figure.bodies[index], placementOf(directory, index)];
  const lineage = directory.lineage(index).map((each) => figure.bodies[each] ?? {});
  const at = flatten(direction, placement.position);
  const outlines = collidersOf(body).flatMap(([, collider]) =>
    outlinesOf(collider, placement, is2D(figure, body), direction).map((outline) => ({
      ...outline,
      isTrigger: collider.isTrigger,
    })),
  );
  const corners = outlines.flatMap(({ bounds: [left, bottom, right, top] }): Point[] => [
    [left, bottom],
    [right, top],
  ]);
  const bounds = corners.length > 0 ? around(corners) : around([at], 0.25);
  const isSolid = direction === "3d" && outlines.length > 0;
  const address = isSolid ? undefined : (figure.pictures?.[body.picture ?? -1] ?? lookAddress(body.look));

  const shapes = (): TemplateResult[] =>
    outlines.map(
      ({ path, shade, isTrigger, isOpen }) =>
        svg`<path d=${path} class=${isTrigger ? "trigger" : isOpen ? "edge" : address ? "unseen-part" : "part"} style="--shade: ${Math.round(shade * 45)}%"></path>`,
    );
  const look = (): TemplateResult => {
    const height = body.lookSize ?? (corners.length > 0 ? bounds[3] - bounds[1] : 1);
    const [x, y] = flatten(
      direction,
      vec3.transformQuat(vec3.create(), DIRECTIONS[direction][1], placement.rotation),
    );
    return svg`<image href=${address ?? ""} x=${-2 * height} y=${-height / 2} width=${4 * height} height=${height}
      transform="translate(${at.join(" ")}) scale(1 -1) rotate(${(Math.atan2(x, y) * 180) / Math.PI})"></image>
      ${corners.length > 0 ? nothing : svg`<circle class="unseen-part" cx=${at[0]} cy=${at[1]} r=${height / 2}></circle>`}`;
  };
  const kinds = [
    lineage.some(hasRigidbody) && "moves",
    lineage.some(({ active, prefab }) => active === false || prefab) && "off",
  ];
  const picture = (): TemplateResult =>
    svg`<g data-body=${index} class=${kinds.filter(Boolean).join(" ")}>${shapes()}${address ? look() : nothing}</g>`;
  return {
    index,
    placement,
    at,
    bounds,
    picture,
    isBare: !address && outlines.length === 0,
    edges: outlines.map(({ path }) => path).join(""),
  };
}
