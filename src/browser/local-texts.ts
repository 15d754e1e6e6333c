/** The version of each kind of text that a course has in localStorage. */
const VERSIONS = {
  /** A student's files, as the release before this one kept them. */
  work: 1,
  /** Writes that were yet to be confirmed when a page closed, or that could not be delivered. */
  unsent: 1,
  /** The crash guard's notes. */
  running: 2,
  /** Whose work it is, and what was last downloaded. */
  downloaded: 1,
  /** Which student of a served class this browser is signed in as. */
  joined: 1,
  /** The workshop.json of each course that the teacher's page has made. */
  planned: 1,
};

type Kind = keyof typeof VERSIONS;

const prefixOf = (kind: Kind): string => `snake-workshop:${kind}:v${VERSIONS[kind]}:`;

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

/** Removes all of a course's texts, of every kind and version. */
export function clearTexts(course: string): void {
  for (const key of keysFrom('snake-workshop:')) {
    if (/^\w+:v\d+:([^:]*):/.exec(key)?.[1] === encodeURIComponent(course))
      localStorage.removeItem(`snake-workshop:${key}`);
  }
}

/** Removes all of the workshop's that is no course's: the preferences, and each game's scores and names. */
export function clearAllButCourses(): void {
  for (const key of keysFrom('snake-workshop:'))
    if (!Object.keys(VERSIONS).includes(key.split(':')[0]))
      localStorage.removeItem(`snake-workshop:${key}`);
}

/**
 * One course's texts of one kind, at `snake-workshop:KIND:VERSION:COURSE:NAME` in localStorage. A write
 * there takes effect at once, but may be lost if the browser is killed. Blocked storage reads as empty.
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
