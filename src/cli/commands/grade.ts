import { InputError } from '../../base/input-error.ts';
import { findGraded } from '../../grading/marking/rubric.ts';
import { gradeOnDisk } from '../../grading/node/grade-on-disk.ts';
import { printGrades, progressPrinter } from '../grading-report.ts';
import { typedPath } from '../words.ts';

const USAGE =
  "Name the folder of submissions, or your course site's zip, like this: npm run grade -- CLASS [OUT] [WORD...]\n" +
  'A word is a gradebook or class list (.csv, .txt), a step to grade, or the title of a gradebook column.\n' +
  'Put quotes round a path that has spaces in it.';

const isSheetName = (word: string): boolean => /\.(csv|tsv|txt|xlsx?|ods)"?$/i.test(word);

/** True of `step7` and of `step 7`. A folder may be called after a step that a later word names. */
function isStepForFolder([second, ...rest]: string[]): boolean {
  const step =
    findGraded(second) ?? (/^\d+$/.test(rest[0]) ? findGraded(`${second} ${rest[0]}`) : undefined);
  const isNamedAgain = findGraded(second) && rest.some((it) => findGraded(it) === step);
  return Boolean(step) && !/[\\/]/.test(second) && !isNamedAgain;
}

export async function run(words: string[]): Promise<number> {
  if (words.length === 0 || words.some((word) => /^(--|$)/.test(word))) throw new InputError(USAGE);
  const [typedClass, typedOut = 'grades', ...rest] = words;
  const [list, otherList] = rest.filter(isSheetName);
  if (isSheetName(typedOut) || otherList)
    throw new InputError(
      `Name a folder for the grades second, and then one gradebook or class list.\n${USAGE}`,
    );
  if (isStepForFolder([typedOut, ...rest])) {
    const typed = words.toSpliced(1, 0, 'grades').map((it) => (/\s/.test(it) ? `"${it}"` : it));
    throw new InputError(
      `Is ${typedOut} a step to grade, or the folder for the grades? The folder comes second.\n` +
        `For the step: npm run grade -- ${typed.join(' ')}\nFor a folder of that name, write ./${typedOut}`,
    );
  }
  const places = {
    class: typedPath(typedClass),
    out: typedPath(typedOut),
    list: list && typedPath(list),
  };
  const { result, folder } = await gradeOnDisk(
    places,
    rest.filter((it) => it !== list),
    progressPrinter(),
  );
  printGrades(result, folder);
  return 0;
}
