import path from 'node:path';

/** An editor may empty a file before it writes it, or write it in two parts. */
const SETTLE_MS = 8;
/** Some folders, such as network drives and Windows' under WSL, send no events at all. */
const POLL_MS = 700;

/** Calls back when a file may have changed. `list` is asked often, so the files may come and go. */
export function watchFiles(
  root: string,
  list: () => string[],
  onChange: (file: string) => void,
): () => void {
  const suspects = new Set<string>();
  let files = list();
  let settling: NodeJS.Timeout | undefined;

  function look(): void {
    settling = undefined;
    for (const file of suspects) onChange(file);
    suspects.clear();
  }

  function suspect(names: string[]): void {
    for (const name of names) suspects.add(name);
    settling ??= setTimeout(look, SETTLE_MS);
  }

  const folders = [...new Set(files.map((file) => path.dirname(path.join(root, file))))];
  const watcher = import('chokidar').then(({ watch }) =>
    watch(folders, { ignoreInitial: true, depth: 0 })
      // Its other events drop a save that comes within 50 ms of the one before.
      .on('raw', (_event, name) =>
        suspect(files.filter((it) => it.endsWith(`/${path.basename(name ?? '')}`))),
      )
      .on('error', () => {}),
  );
  const polling = setInterval(() => suspect([...files, ...(files = list())]), POLL_MS);
  return () => {
    void watcher.then((it) => it.close());
    clearInterval(polling);
    clearTimeout(settling);
  };
}
