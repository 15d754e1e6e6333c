import { disk } from '../../node/disk.ts';
import { readExercise } from '../../workspace/files.ts';
import { historyFilesIn, inWords, lastThatPassed, versionsAmong } from '../../workspace/history.ts';
import { keepIfSavedOver } from '../../workspace/typed-copies.ts';
import { differences } from '../../workspace/solution-diff.ts';
import { colors } from '../report.ts';
import { versionNamed, workAndVersion } from '../version-words.ts';

const SIGNS = { both: ' ', yours: '-', other: '+' };

/** Lists a file's versions or, given `version 2`, shows how that one differs from the file. */
export function run(words: string[]): number {
  const { work, number } = workAndVersion('history', words);
  keepIfSavedOver(disk, work);
  const versions = versionsAmong(historyFilesIn(disk, work), work);
  const source = readExercise(disk, work);
  const now = 'text' in source ? source.text : '';
  const file = work.files.exercise;

  if (number !== undefined) {
    const { text } = versionNamed(work, versions, number);
    console.log(
      `Lines marked - are only in ${file}, and lines marked + only in version ${number}.\n`,
    );
    for (const line of differences(now, text)) console.log(`${SIGNS[line.side]} ${line.text}`);
    console.log(`\nBring it back: npm run restore -- ${work.id} version ${number}`);
    return 0;
  }
  if (versions.length === 0) {
    console.log(
      `${file} has no history yet. A version is kept when it passes, and before it is replaced.`,
    );
    return 0;
  }
  console.log(`${file}\n`);
  for (const version of versions) {
    const { when, result, why } = inWords(version);
    const cells = [
      `version ${version.number}`.padEnd(11),
      when.padEnd(19),
      (version.passedAt ? colors.green : colors.dim)(result.padEnd(16)),
      version.text === now ? `${why} (the same as the file)` : why,
    ];
    console.log(cells.join(' '));
  }
  const example = `-- ${work.id} version ${lastThatPassed(versions)?.number ?? versions.length}`;
  console.log(`\nSee what differs: npm run history ${example}`);
  console.log(`Bring one back:   npm run restore ${example}`);
  return 0;
}
