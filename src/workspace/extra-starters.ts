// What the file of a hunt, a repair or an invention begins as.
import type { Step } from '../course/catalogue.ts';
import { blankFeature } from '../course/inventions.ts';
import { bugOf } from '../kinds/hunt/bugs.ts';
import { projectText, type Store } from './store.ts';

/** The project's files that these are made from. Each part of a pattern may hold one `*`. */
export const TEMPLATES = ['features/*/*/starter*.ts', 'features/*/*/hunt.txt'];

export function extraStarter(store: Store, step: Step): string {
  const { kind, flag, files } = step;
  const of = step.of as Step;
  if (kind === 'repair') {
    const task = `// This is bug ${step.number} of ${of.id}. Find its mistake, and repair it.\n//\n`;
    return (
      task +
      bugOf(store, of, step.number)
        .text.replace(`-- ${of.id}\n`, `-- ${step.id}\n`)
        .replace(/\?step=\w+/, `?step=${step.id}`)
    );
  }
  const name = kind === 'invention' ? 'starter.ts' : 'starter.test.ts';
  const template = projectText(store, files.lesson.replace('lesson.md', name));
  if (kind !== 'hunt')
    return template.replaceAll(/my-flag|My flag/g, (it) =>
      it === 'my-flag' ? flag : blankFeature(flag).title,
    );
  const tips = projectText(store, of.files.lesson.replace('lesson.md', 'hunt.txt')).trimEnd();
  const words: Record<string, string> = {
    STEP: of.id,
    FLAG: flag,
    RULE: of.feature.rule,
    TIPS: tips.replaceAll('\n', '\n// ').replaceAll(/ +$/gm, ''),
  };
  return template.replaceAll(/\b(STEP|FLAG|RULE|TIPS)\b/g, (it) => words[it]);
}

/** What a file that is not there yet reads as. A friend's feature has only the test that any passes. */
export function textUntilWritten(store: Store, step: Step): string | undefined {
  if (step.kind === 'hunt') return extraStarter(store, step);
  if (step.kind !== 'tests') return undefined;
  return extraStarter(store, step)
    .split(/\n(?=test\()/, 2)
    .join('\n');
}
