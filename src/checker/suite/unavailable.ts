// Vitest can do more than the checker can. A test file that asks for more is refused by name,
// as it would otherwise fail a test and cost every student a mark.

let refusal: Error | undefined;

export function refuse(name: string, advice = ''): never {
  refusal = new Error(`${name} is not available in the workshop's tests. ${advice}`.trim());
  throw refusal;
}

/** The last refusal since this was last called, even if a test caught the error. */
export function takeRefusal(): Error | undefined {
  const taken = refusal;
  refusal = undefined;
  return taken;
}

/** Makes it a refusal to read any of these names from `owner`. */
export function refusing<T extends object>(owner: T, label: string, names: string[]): T {
  for (const name of names)
    Object.defineProperty(owner, name, {
      get: () => refuse(`${label}.${name}`),
      configurable: true,
    });
  return owner;
}

/** Makes it a refusal to read any name that `owner` lacks. `prefix` goes before the name. */
export function refusingOthers<T extends object>(owner: T, prefix: string): T {
  return new Proxy(owner, {
    get: (_, name) =>
      typeof name === 'symbol' || name in owner
        ? (Reflect.get(owner, name) as unknown)
        : refuse(`${prefix}${name}`),
  });
}
