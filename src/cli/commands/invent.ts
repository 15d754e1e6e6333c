import { InputError } from '../../base/input-error.ts';
import { disk } from '../../node/disk.ts';
import { invent } from '../../kinds/invention/inventing.ts';
import { readSettings } from '../../workspace/files.ts';

export function run(words: string[]): number {
  const name = words.join(' ').trim();
  if (!name) throw new InputError('Name your feature, like this: npm run invent -- golden-apple');
  const { flag, files } = invent(disk, name, readSettings(disk));
  console.log(`${flag} is a small feature that works already. Change it into your idea.

Its code:    ${files.exercise}
Its tests:   ${files.test}
The lesson:  ${files.lesson}

Check it:    npm test -- ${flag}
Play it:     npm start, and then http://localhost:5173/?${flag}`);
  return 0;
}
