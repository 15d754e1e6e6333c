// Finds the kinds of work, and the pieces of each that a student has.
import { catalogueWith, type Catalogue } from '../course/catalogue.ts';
import type { Settings } from '../course/settings.ts';
import { isStep, wholeOf, type Work } from '../course/work.ts';
import type { Feature } from '../rules/feature.ts';
import type { Kind } from './kind.ts';
import type { Store } from './store.ts';

const modules = import.meta.glob<{ kind: Kind }>('../kinds/*/kind.ts', { eager: true });

/** By name, which is that of the kind's folder. */
export const kinds: Record<string, Kind> = Object.fromEntries(
  Object.entries(modules).map(([file, { kind }]) => [file.split('/')[2], kind]),
);

const allKinds = Object.values(kinds);

export const kindOf = (work: Work): Kind => kinds[work.kind];

export const isOffered = (work: Work): boolean =>
  kindOf(work).offered.some(({ id }) => id === work.id);

/** Every folder that holds students' files. */
export const workFolders = [...new Set(allKinds.flatMap(({ folders }) => folders))];

/** The ids that workshop.json can give points to, beyond the steps'. */
export const otherMarkIds = allKinds.flatMap((kind) => {
  const { marking } = kind;
  if (!marking) return [];
  return 'byHand' in marking ? marking.byHand.id : kind.offered.map(({ id }) => id);
});

function pieceOf(kind: Kind, file: string): Work | undefined {
  if (!kind.folders.some((folder) => file.startsWith(`${folder}/`))) return undefined;
  return kind.offered.find(({ files }) => files.exercise === file) ?? kind.ofFile?.(file);
}

/** The work that a file is, or would be if it were there. */
export function workOfFile(file: string): Work | undefined {
  return allKinds.map((kind) => pieceOf(kind, file)).find(Boolean);
}

function filesOf(store: Store, { folders }: Kind): string[] {
  return folders.flatMap((folder) => store.list(folder).map((name) => `${folder}/${name}`)).sort();
}

/** The work beyond the steps that a student has begun: that which has a file. */
export function extrasIn(store: Store): Work[] {
  return allKinds
    .filter((kind) => kind !== kinds.step)
    .flatMap((kind) => {
      const withFiles = filesOf(store, kind).flatMap((file) => pieceOf(kind, file) ?? []);
      return kind.present?.(store, withFiles) ?? withFiles;
    });
}

/** All that a student can open. `features` are what their inventions' files were found to say. */
export function catalogueIn(store: Store, features: Feature[] = []): Catalogue {
  const described = (work: Work): Work => {
    const feature = features.find(({ flag }) => flag === work.flag);
    if (!feature || wholeOf(work).holds !== 'feature') return work;
    return { ...work, feature, partOf: work.partOf && described(work.partOf) };
  };
  const offered = allKinds.flatMap((kind) => kind.offered).filter((it) => !isStep(it));
  const byId = new Map([...offered, ...extrasIn(store)].map((it) => [it.id, it]));
  return catalogueWith([...byId.values()].map(described));
}

export function workFiles(store: Store): string[] {
  return catalogueIn(store).work.map(({ files }) => files.exercise);
}

/** Says why each file that looks meant as work cannot be. */
export function misnamedIn(store: Store): string[] {
  return allKinds.flatMap((kind) =>
    kind.whyNotFile ? filesOf(store, kind).flatMap((file) => kind.whyNotFile?.(file) ?? []) : [],
  );
}

/** The files that a page or a handout carries in place of those that it must not. */
export function sealedFiles(
  store: Store,
  settings: Settings,
  edit = (code: string) => code,
): [string, string][] {
  return allKinds.flatMap((kind) => kind.sealed?.(store, settings, edit) ?? []);
}
