// Which of a project's files an import may need, going by their paths.

const CONTENT = /\.(unity|prefab|cs|asset|physics?material(2d)?|inputactions)(\.meta)?$/i;
/** A model is never read, but its `.meta` tells it from a prefab that is missing. */
export const MODEL_META = /\.(fbx|obj|blend|dae|3ds|glb|gltf|max|m[ab]|ps[bd]|aseprite)\.meta$/i;
const BESIDE_ASSETS = /^(Library|Temp|Logs|obj|Packages|UserSettings|node_modules|__MACOSX)$/;

/** With no server, its own code would only tell a player that it is somebody else's. */
const NETWORKING = /^Photon ?(Unity ?Networking|Realtime|Chat|Libs|Voice)$/;

export function tidyPath(path: string): string {
  return path
    .normalize("NFC")
    .replaceAll("\\", "/")
    .replace(/^(\.?\/)+/, "");
}

/** Unity itself passes over hidden folders and those that end in `~`. */
export function isSkippedFolder(path: string): boolean {
  const folders = path.split("/");
  const assets = folders.indexOf("Assets");
  return folders.some((name, depth) =>
    assets >= 0 && depth > assets
      ? /^\.|~$|^Editor$/.test(name) || NETWORKING.test(name)
      : name === ".git" || BESIDE_ASSETS.test(name) || (assets < 0 && name === "Editor"),
  );
}

export function isNeeded(path: string): boolean {
  const isRead = CONTENT.test(path) || MODEL_META.test(path);
  return (
    isRead && !nameOf(path).startsWith(".") && !isSkippedFolder(path.slice(0, path.lastIndexOf("/") + 1))
  );
}

/** The folder that holds `Assets`, with its last slash. Loose files have none. */
export function rootOf(path: string): string {
  return /^(|.*?\/)Assets\//.exec(path)?.[1] ?? "";
}

export function fromRoot(path: string): string {
  return path.slice(rootOf(path).length).replace(/^(?!Assets\/).*\/(?=ProjectSettings\/)/, "");
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function stemOf(path: string): string {
  return nameOf(path).replace(/\.[^.]*$/, "");
}
