// To look at a value can run the file's own code: a getter, a `toString` or a Proxy's trap. That code
// may count its calls, or change things. So while the workshop is only looking, as for advice, a log
// or recorded values, each of the file's functions returns at once.

/** What such a function returns. A getter is therefore shown as what it is: a function. */
export const NOT_RUN = Object.freeze(() => {});

export const looking = { isOn: false };

/** What `work` gives, with none of the file's code run. `undefined` if a value makes that throw. */
export function look<T>(work: () => T): T | undefined {
  const wasOn = looking.isOn;
  looking.isOn = true;
  try {
    return work();
  } catch {
    return undefined;
  } finally {
    looking.isOn = wasOn;
  }
}

/** `owner[key]`, without running a getter. */
export function peek(owner: unknown, key: PropertyKey): unknown {
  const wasOn = looking.isOn;
  looking.isOn = true;
  try {
    return (owner as Record<PropertyKey, unknown>)[key];
  } catch {
    return NOT_RUN;
  } finally {
    looking.isOn = wasOn;
  }
}

/** `key in owner`. What only the file's own code could say is taken to be there. */
export function has(owner: unknown, key: PropertyKey): boolean {
  return peek(owner, key) !== undefined || look(() => key in Object(owner)) !== false;
}
