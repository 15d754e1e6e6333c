import { existsSync, watch } from 'node:fs';
import { steps, type Step } from '../course/catalogue.ts';
import { tracks } from '../course/tracks.ts';
import { inProject, readExercise, type Source } from './project.ts';

/** An editor may empty a file before it writes it, or write it in two parts. */
const SETTLE_MS = 8;
/** Some folders, such as network drives and Windows' under WSL, send no events at all. */
const POLL_MS = 700;

export function isSameSource(a: Source | undefined, b: Source): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Calls back each time that the content of an exercise changes. Returns how to stop. */
export function watchExercises(onChange: (step: Step) => void): () => void {
  const seen = new Map(steps.map((step) => [step, readExercise(step)]));
  const suspects = new Set<Step>();
  let settling: NodeJS.Timeout | undefined;

  function look(): void {
    settling = undefined;
    for (const step of suspects) {
      const source = readExercise(step);
      if (isSameSource(seen.get(step), source)) continue;
      seen.set(step, source);
      onChange(step);
    }
    suspects.clear();
  }

  function suspect(name?: string | null): void {
    for (const step of steps) if (!name || name.includes(step.slug)) suspects.add(step);
    settling ??= setTimeout(look, SETTLE_MS);
  }

  const watchers = tracks
    .map((track) => inProject('exercises', track.name))
    .filter(existsSync)
    .map((folder) => watch(folder, (_event, name) => suspect(name)).on('error', () => {}));
  const polling = setInterval(suspect, POLL_MS);
  return () => {
    for (const watcher of watchers) watcher.close();
    clearInterval(polling);
    clearTimeout(settling);
  };
}
