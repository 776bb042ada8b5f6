// Getting text and files out of the page.

/** Copies `text`. A cross-origin frame may not, and then `source` is selected for the reader to copy. */
export async function copyOrSelect(
  text: string,
  source: Element | null | undefined,
): Promise<"copied" | "selectedToCopy"> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    if (source instanceof HTMLTextAreaElement) source.select();
    else if (source) getSelection()?.selectAllChildren(source);
    return "selectedToCopy";
  }
}

export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
