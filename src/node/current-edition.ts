import { createHash } from 'node:crypto';
import { steps } from '../course/catalogue.ts';
import { editionIn, type Edition } from '../workspace/edition.ts';
import { starterOf } from '../workspace/files.ts';
import { textIn, type Store } from '../workspace/store.ts';

const digestOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 12);

/** That of a handout, or of one that was made from this copy today. */
export function currentEdition(store: Store): Edition {
  return (
    editionIn(store) ?? {
      madeOn: new Date().toISOString().slice(0, 10),
      tests: digestOf(JSON.stringify(steps.map(({ files }) => textIn(store, files.test)))),
      lessons: digestOf(
        JSON.stringify(
          steps.map((step) => [textIn(store, step.files.lesson), starterOf(store, step)]),
        ),
      ),
    }
  );
}
