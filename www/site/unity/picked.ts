// What was dropped or chosen, as files that are read only if they are needed.
import { isArchive, unpack } from "../../unity/archives.js";
import { ImportError } from "../../unity/notes.js";
import { isNeeded, isSkippedFolder } from "../../unity/paths.js";
import { MOST_FILES, Reader, type Source, type Watcher } from "../../unity/reader.js";
import type { Picked } from "../context.js";

export async function sourcesOf(picked: Picked[], watcher: Watcher): Promise<Source[]> {
  const pacer = new Reader([], watcher);
  const sources: Source[] = [];
  const visit = async (item: Picked, isInFolder: boolean): Promise<void> => {
    const path = item instanceof File ? item.webkitRelativePath || item.name : item.fullPath.slice(1);
    if (sources.length > MOST_FILES) throw new ImportError("too-many-files", path, MOST_FILES);
    if (!(item instanceof File) && item.isDirectory) {
      if (isInFolder && isSkippedFolder(path)) return;
      watcher.onFile?.(path);
      await pacer.pause();
      const entries = await entriesIn(item as FileSystemDirectoryEntry);
      await Promise.all(entries.map((inner) => visit(inner, true)));
    } else if (isArchive(path) && !path.includes("/")) {
      watcher.onFile?.(path);
      const file = await fileOf(item);
      for (const source of await unpack({ path, size: file.size, read: () => bytesOf(file) }, pacer))
        sources.push(source);
    } else if (isNeeded(path)) {
      sources.push({
        path,
        size: item instanceof File ? item.size : undefined,
        read: async () => bytesOf(await fileOf(item)),
      });
    }
  };
  for (const item of picked) await visit(item, false);
  return sources;
}

/** A browser gives them some at a time. */
async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, entries] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}

async function fileOf(item: Picked): Promise<File> {
  return item instanceof File
    ? item
    : new Promise((resolve, reject) => (item as FileSystemFileEntry).file(resolve, reject));
}

async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}
