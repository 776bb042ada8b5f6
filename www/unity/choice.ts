// Which scene to open, when none was asked for.
import { type Survey, surveyScene } from "./importer.js";
import { ImportError } from "./notes.js";
import { nameOf } from "./paths.js";
import type { Reader } from "./reader.js";
import { isInAPack, scenesOf } from "./scenes.js";

/** The first scene is often a menu. So many are looked into for a player. */
const MOST_TRIED = 8;
const BEST_RANK = 5;
/** From this rank up, a player has a Rigidbody. */
const RIGIDBODY_RANK = 2.5;

/** What the page opens, and the list that it offers. Where no scene has a player with a Rigidbody, a prefab may. */
export async function firstChoice(
  reader: Reader,
): Promise<{ survey: Survey; faults: ImportError[]; scenes: string[] }> {
  const scenes = await scenesOf(reader);
  const [survey, faults] = await likeliest(reader, scenes);
  const prefabs = survey.rank < RIGIDBODY_RANK ? await playerPrefabs(reader) : [];
  return {
    survey: (survey.rank === 0 && prefabs[0]) || survey,
    faults,
    scenes: [...new Set([...scenes, ...prefabs.map(({ cast }) => cast.scene)])],
  };
}

/** Those with a Rigidbody that keys steer, or that are named like a player, whose scripts may be on its children. */
async function playerPrefabs(reader: Reader): Promise<Survey[]> {
  const isNamed = (path: string): number => Number(/player|プレイヤー/i.test(nameOf(path)));
  const paths = reader.paths
    .filter((path) => /\.prefab$/i.test(path) && !isInAPack(path))
    .sort((a, b) => isNamed(b) - isNamed(a));
  const surveys: Survey[] = [];
  for (const path of paths.slice(0, MOST_TRIED)) {
    try {
      surveys.push(await surveyScene(reader, path));
    } catch (thrown) {
      if (!(thrown instanceof ImportError)) throw thrown;
    }
  }
  return surveys.filter(({ rank, cast }) => rank >= (isNamed(cast.scene) ? RIGIDBODY_RANK : BEST_RANK));
}

/**
 * The first scene of the rank that is `enough`, or else the nearest to that, and the faults of those that cannot be
 * read. By default that is one with a Rigidbody that keys steer.
 */
export async function likeliest(
  reader: Reader,
  scenes: string[],
  enough = BEST_RANK,
): Promise<[Survey, ImportError[]]> {
  const faults: ImportError[] = [];
  // In place of a first scene that cannot be read, one with no player would only hide the reason.
  const hidesFault = ({ rank }: Survey): boolean => rank === 0 && faults[0]?.file === scenes[0];
  let best: Survey | undefined;
  for (const path of scenes.slice(0, MOST_TRIED)) {
    try {
      const survey = await surveyScene(reader, path);
      if (!best || survey.rank > best.rank) best = survey;
      if (survey.rank >= enough && !hidesFault(survey)) break;
    } catch (thrown) {
      if (!(thrown instanceof ImportError)) throw thrown;
      faults.push(thrown);
    }
  }
  if (!best || hidesFault(best)) throw faults[0];
  return [best, faults];
}
