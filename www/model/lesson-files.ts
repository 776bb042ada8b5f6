// The lessons as their authors wrote them, for the build and for the workbench. No page loads it at its start.
const files = import.meta.glob<string>("../../lessons/*/{lesson.json,*.cs}", {
  eager: true,
  query: "?raw",
  import: "default",
});

/** By name. */
export function lessonFiles(id: string): Record<string, string> {
  const folder = `../../lessons/${id}/`;
  const own = Object.entries(files).filter(([path]) => path.startsWith(folder));
  return Object.fromEntries(own.map(([path, text]) => [path.slice(folder.length), text]));
}
