// Which scene to open, when none was asked for.
import { type Survey, surveyScene } from "./importer.js";
import { ImportError } from "./notes.js";
import type { Reader } from "./reader.js";

/** The first scene is often a menu. So many are looked into for a player. */
const MOST_TRIED = 8;
const BEST_RANK = 5;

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
