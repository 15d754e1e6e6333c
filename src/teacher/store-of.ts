import { bytesOf, type Store } from '../workspace/store.ts';

function refuse(file: string): never {
  throw new Error(`The teacher's page cannot change ${file}.`);
}

/** A store that holds these files and never changes. */
export function storeOf(files: Record<string, string>): Store {
  const read = (file: string): Uint8Array | undefined =>
    Object.hasOwn(files, file) ? bytesOf(files[file]) : undefined;
  return {
    read,
    sizeOf: (file) => read(file)?.length,
    list(folder) {
      const inside = Object.keys(files).filter((file) => file.startsWith(`${folder}/`));
      return [...new Set(inside.map((file) => file.slice(folder.length + 1).split('/')[0]))];
    },
    write: refuse,
    remove: refuse,
    watch: () => () => {},
    howToReset: () => ' "Start again", under "History".',
  };
}
