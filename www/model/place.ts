/** Where in a scene a value goes. Bodies go by name, so that a link outlives changes to a lesson. */
export type Place =
  | ["world" | "view" | "scripts", key: string]
  | ["bodies", body: string, key: string]
  | ["fields", body: string, script: string, field: string]
  | ["keys" | "lanes"];

const LENGTHS = new Map([
  ["world", 2],
  ["view", 2],
  ["scripts", 2],
  ["bodies", 3],
  ["fields", 4],
  ["keys", 1],
  ["lanes", 1],
]);

export function isPlace(place: unknown): place is Place {
  return (
    Array.isArray(place) &&
    LENGTHS.get(place[0]) === place.length &&
    place.every((part) => typeof part === "string")
  );
}
