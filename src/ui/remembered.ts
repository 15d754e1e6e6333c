// Small preferences. Storage may be blocked or full, and the page works without it.
const keyOf = (name: string): string => `snake-workshop:v1:${name}`;

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(keyOf(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(keyOf(name), value);
  } catch {
    // It lasts until the page is closed.
  }
}

/** Removes every preference, so that the next student finds the page as new. */
export function forgetAll(): void {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(keyOf(''))) localStorage.removeItem(key);
  } catch {
    // Storage that is blocked holds none.
  }
}
