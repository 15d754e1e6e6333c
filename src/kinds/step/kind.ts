// A step of the course. The catalogue finds the steps, and the grader has its own rules for marking them.
import { steps } from '../../course/catalogue.ts';
import { starterFrom } from '../../course/starter.ts';
import { tracks } from '../../course/tracks.ts';
import type { Step } from '../../course/work.ts';
import { isHandout, starterFile } from '../../workspace/handout-starters.ts';
import type { Checking, Kind } from '../../workspace/kind.ts';
import { projectText } from '../../workspace/store.ts';

/** A file such as `01-head-color (1).ts`, as "Save as" or a download makes, with something written in it. */
function strayCopy(step: Step, { store, read, isUntouched }: Checking): string | undefined {
  return [`exercises/${step.track.name}`, 'exercises']
    .flatMap((folder) =>
      store.list(folder).map((name) => ({ name: name.toLowerCase(), file: `${folder}/${name}` })),
    )
    .find(({ name, file }) => {
      const isCopy = name.includes(step.slug) && /^[^.].*\.([jt]sx?|txt)$/.test(name);
      if (!isCopy || file === step.files.exercise) return false;
      const source = read(step, file);
      return 'text' in source && !isUntouched(step, source.text);
    })?.file;
}

export const kind: Kind<Step> = {
  folders: tracks.map(({ name }) => `exercises/${name}`),
  offered: steps,

  starter(store, step) {
    return isHandout(store)
      ? projectText(store, starterFile(step))
      : starterFrom(projectText(store, step.files.solution), step.track.name);
  },

  /** A starter that fails is only not started. */
  async check(step, source, checking) {
    const verdict = await checking.runner.check(step, source);
    const isStarter =
      verdict.status === 'failed' && 'text' in source && checking.isUntouched(step, source.text);
    return isStarter
      ? { ...verdict, status: 'not-started', stray: strayCopy(step, checking) }
      : verdict;
  },
};
