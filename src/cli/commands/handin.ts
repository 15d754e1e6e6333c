import { existsSync, openAsBlob } from 'node:fs';
import { InputError } from '../../base/input-error.ts';
import { disk } from '../../node/disk.ts';
import { inProject } from '../../node/project.ts';
import { MANIFEST, packHandin, readName, workInWords } from '../../workspace/handin.ts';
import { zipHolds } from '../../workspace/zip.ts';

export async function run(words: string[]): Promise<number> {
  const name = readName(words.join(' '));
  if (!name) throw new InputError('Give your name, like this: npm run handin -- Your Name');
  const { fileName, zip: bytes, started, leftOut } = await packHandin(disk, name);
  const zip = inProject(fileName);
  const isAgain = existsSync(zip);
  if (isAgain && !(await zipHolds(await openAsBlob(zip), MANIFEST))) {
    throw new InputError(`${zip} is in the way, and is not a hand-in. Move it, then try again.`);
  }
  disk.write(fileName, bytes);

  console.log(
    started.length > 0
      ? `The hand-in holds your work on ${workInWords(started)}.`
      : 'Warning: no step is started in this hand-in. Have you saved your files?',
  );
  if (leftOut.length > 0) console.log(`\nLeft out:\n  ${leftOut.join('\n  ')}`);
  console.log(`\nSend this file to your instructor:\n  ${zip}\n`);
  if (isAgain) console.log('It replaces the one that you made before.');
  console.log('To see which steps pass: npm test -- all');
  return 0;
}
