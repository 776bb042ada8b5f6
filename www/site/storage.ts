// What the site remembers. Storage may be forbidden or full, and then it simply forgets.
export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`forcemode-lab.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`forcemode-lab.${key}`);
    else localStorage.setItem(`forcemode-lab.${key}`, value);
  } catch {
    // Nothing depends on it.
  }
}
