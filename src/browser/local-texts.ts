/** `work` is a student's files, `unsent` what the server has yet to get, and so on. */
type Kind = 'work' | 'unsent' | 'running' | 'downloaded';

const prefixOf = (kind: Kind): string => `snake-workshop:${kind}:v1:`;

function keysFrom(prefix: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(prefix) ? [key.slice(prefix.length)] : [],
    );
  } catch {
    return [];
  }
}

/** Every course that has something of this kind in this browser. */
export function coursesWith(kind: Kind): string[] {
  return [...new Set(keysFrom(prefixOf(kind)).map((key) => decodeURIComponent(key.split(':')[0])))];
}

/**
 * One course's texts of one kind, at `snake-workshop:KIND:v1:COURSE:NAME` in localStorage, where
 * each write is whole and immediate. Blocked storage reads as empty.
 */
export class LocalTexts {
  private readonly prefix: string;

  constructor(kind: Kind, course: string) {
    this.prefix = `${prefixOf(kind)}${encodeURIComponent(course)}:`;
  }

  names(): string[] {
    return keysFrom(this.prefix);
  }

  get(name: string): string | undefined {
    try {
      return localStorage.getItem(this.prefix + name) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** With no text, it removes the name. Returns what stopped it, if anything did. */
  set(name: string, text?: string): 'full' | 'blocked' | undefined {
    try {
      if (text === undefined) localStorage.removeItem(this.prefix + name);
      else localStorage.setItem(this.prefix + name, text);
      return undefined;
    } catch (error) {
      return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  /** Calls back when another tab may have changed something. */
  watch(onChange: () => void): void {
    addEventListener('storage', ({ key }) => {
      if (key === null || key.startsWith(this.prefix)) onChange();
    });
    // A page that Back brings out of the browser's cache has missed the events.
    addEventListener('pageshow', ({ persisted }) => persisted && onChange());
  }
}
