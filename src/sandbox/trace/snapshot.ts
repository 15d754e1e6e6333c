// The values that a function was given, as they were at one moment.

const MOST_OBJECTS = 3000;

type Fields = Record<string, unknown>;

export interface Change {
  /** The shortest way to it from a parameter, such as `game.level`. */
  path: string;
  before: unknown;
  after: unknown;
}

export class Snapshot {
  /** False if there was too much to keep. */
  isWhole = true;
  private readonly kept = new Map<Fields, { path: string; fields: Fields }>();

  constructor(roots: [name: string, value: unknown][]) {
    for (const [name, value] of roots) this.keep(value, name);
    // A Map's loop reaches what is added on the way, so this goes breadth first.
    for (const [object, { path, fields }] of this.kept) {
      for (const key of Object.keys(fields)) {
        if (typeof fields[key] === 'object')
          this.keep(fields[key], Array.isArray(object) ? `${path}[${key}]` : `${path}.${key}`);
      }
    }
  }

  /** A list that changes is one change. What is `hidden` is left out. */
  changes(hidden: string[] = []): Change[] {
    const found: Change[] = [];
    for (const [object, { path, fields }] of this.kept) {
      if (hidden.some((key) => path.includes(`.${key}`))) continue;
      if (Array.isArray(object) && Array.isArray(fields)) {
        const isSame =
          object.length === fields.length && fields.every((it, at) => Object.is(it, object[at]));
        if (!isSame) found.push({ path, before: fields, after: object });
        continue;
      }
      for (const key of Object.keys({ ...fields, ...object })) {
        if (!Object.is(fields[key], object[key]) && !hidden.includes(key))
          found.push({ path: `${path}.${key}`, before: fields[key], after: object[key] });
      }
    }
    return found;
  }

  /** Puts everything back as it was. */
  restore(): void {
    for (const [object, { fields }] of this.kept) {
      if (Object.isFrozen(object)) continue;
      for (const key of Object.keys(object)) if (!Object.hasOwn(fields, key)) delete object[key];
      if (Array.isArray(object)) object.length = Number(fields.length);
      // Only what has changed, as a getter with no setter cannot be stored to.
      for (const [key, value] of Object.entries(fields))
        if (!Object.hasOwn(object, key) || !Object.is(object[key], value)) object[key] = value;
    }
  }

  private keep(value: unknown, path: string): void {
    const object = value as Fields;
    if (typeof value !== 'object' || !value || this.kept.has(object)) return;
    this.isWhole &&=
      Math.max(this.kept.size, Array.isArray(value) ? value.length : 0) < MOST_OBJECTS;
    if (!this.isWhole) return;
    this.kept.set(object, {
      path,
      fields: Array.isArray(value) ? (value.slice() as never) : { ...value },
    });
  }
}
