// The least of a scene with which its player moves as it does now. Each cut is kept only if a run bears it out.
import { Directory, type Figure } from "../workbench/document/figure.js";
import { relinking, type Script } from "../workbench/document/links.js";
import { compile, dropStaleFields } from "../workbench/document/scripts.js";
import {
  bystanders,
  detach,
  dropUnusedInput,
  keepScripts,
  nearestWalls,
  playerOf,
  removeBodies,
  sourcesOn,
  withNamed,
} from "./cuts.js";
import { replay } from "./replay.js";

/** The search for smaller cuts ends after this long, in ms. */
const PATIENCE = 4000;

export async function cutDown(whole: Figure, scripts: Script[], signal: AbortSignal): Promise<Figure> {
  const { imported: _, ...start } = whole;
  let figure: Figure = start;
  const wanted = await replay(figure, signal);
  if (!wanted) return figure;
  const attempt = async (cut: (draft: Figure) => void): Promise<boolean> => {
    const draft = structuredClone(figure);
    relinking(draft, scripts, () => cut(draft));
    const holds = (await replay(draft, signal, wanted)) !== undefined;
    if (holds) figure = draft;
    return holds;
  };

  // Most players need only their own scripts, or those that these name, and the floor under them.
  const own = sourcesOn(figure, scripts, new Directory(figure).family(playerOf(figure)));
  for (const depth of [0, 1, Number.POSITIVE_INFINITY]) {
    const needed = withNamed(figure, own, depth);
    const others = sourcesOn(figure, scripts).filter((source) => !needed.includes(source));
    const cut = (draft: Figure): void => {
      detach(draft, scripts, others);
      removeBodies(draft, bystanders(draft, scripts, wanted.places));
    };
    if (await attempt(cut)) break;
  }

  const deadline = performance.now() + PATIENCE;
  /** Cuts all of `items` if it can, and otherwise each half in turn. The later half goes first, so indices hold. */
  const cutMost = async <T>(items: T[], cut: (draft: Figure, some: T[]) => void): Promise<void> => {
    if (items.length === 0 || performance.now() > deadline) return;
    if ((await attempt((draft) => cut(draft, items))) || items.length === 1) return;
    await cutMost(items.slice(items.length >> 1), cut);
    await cutMost(items.slice(0, items.length >> 1), cut);
  };
  await cutMost(
    sourcesOn(figure, scripts).filter((source) => !own.includes(source)),
    (draft, some) => detach(draft, scripts, some),
  );
  const directory = new Directory(figure);
  const kept = [playerOf(figure), ...nearestWalls(figure)].flatMap((index) => directory.lineage(index));
  await cutMost(
    [...figure.bodies.keys()].filter((index) => !kept.includes(index)),
    removeBodies,
  );

  // A class that is only named can often be missing, since what is asked of it is then skipped.
  for (const depth of [0, 1, Number.POSITIVE_INFINITY]) {
    const cut = (draft: Figure): void => {
      keepScripts(draft, withNamed(draft, sourcesOn(draft, scripts), depth));
      dropStaleFields(draft, compile(draft).scripts ?? []);
    };
    if (await attempt(cut)) break;
  }
  await attempt(dropUnusedInput);
  return figure;
}
