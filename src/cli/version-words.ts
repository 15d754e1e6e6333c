// Reads `step3 version 2`, for the commands `history` and `restore`.
import { InputError } from '../base/input-error.ts';
import { plural } from '../base/text.ts';
import type { Work } from '../course/work.ts';
import type { Version } from '../workspace/history.ts';
import { oneNamed } from './words.ts';

export function workAndVersion(command: string, words: string[]): { work: Work; number?: number } {
  const at = words.findIndex((word) => /^(--)?version[\s=]*\d*$/i.test(word));
  if (at === -1) return { work: oneNamed(command, words) };
  const work = oneNamed(command, words.slice(0, at));
  const number = /version[\s=]*(\d+)$/i.exec(words.slice(at).join(' '))?.[1];
  if (number) return { work, number: Number(number) };
  throw new InputError(
    `Give the version's number, like this: npm run ${command} -- ${work.id} version 2`,
  );
}

export function versionNamed({ id }: Work, versions: Version[], number: number): Version {
  if (versions[number - 1]) return versions[number - 1];
  throw new InputError(
    `${id} has no version ${number}. It has ${plural(versions.length, 'version')}: npm run history -- ${id}`,
  );
}
