// The Markdown of a handout: its README, and the lessons and docs with the answers taken out.
import path from 'node:path';
import { plural } from '../base/text.ts';
import { ANSWER_HINT, sectionsOf, withFirstHints } from '../course/lesson.ts';
import { quotesAny } from './quotes.ts';

export const handoutReadme = (hints: number): string => `# Snake Workshop

Build a game one small TypeScript file at a time. This is the students' copy for a graded course.

The quickest start is to double-click \`workshop.html\`. It needs only a browser, which keeps your
work; its **Save or hand in** button downloads it.

To work on files instead, install the LTS version of Node from <https://nodejs.org>, open a terminal in this folder, and type:

\`\`\`sh
npm start
\`\`\`

Open the address that it prints. The page has the game, your steps and their lessons. What you type
there is saved in \`exercises/\`, where any other editor can work on it too.

The first start needs the internet. If PowerShell says that running scripts is disabled, type
\`npm.cmd\` in place of \`npm\`.

| Command | What it does |
| --- | --- |
| \`npm test -- step3\` | Checks one step |
| \`npm test -- all\` | Checks every step of your course |
| \`npm run trace -- step3\` | Shows the values on each line |
${hints > 0 ? '| `npm run hint -- step3` | Shows the next hint |\n' : ''}| \`npm run reset -- step3\` | Starts the step again, keeping a backup |
| \`npm run history -- step3\` | Lists the step's earlier versions |
| \`npm run restore -- step3\` | Brings the backup back |
| \`npm run hunt -- step7\` | Runs your examples against a step's hidden bugs |
| \`npm run invent -- my-flag\` | Begins a feature of your own |
| \`npm run build -- mine\` | Makes your game into one HTML file |
| \`npm run handin -- "Your Name"\` | Makes the zip file to hand in |

If your instructor sends a newer handout, unzip it over this folder. Your work is kept.

This copy has ${hintsKept(hints)}. Its solutions are minified, and \`diff\` is off.

The functions that you write are described in [docs/hooks.md](docs/hooks.md), and those that you
can call in [docs/helpers.md](docs/helpers.md).
`;

export const EXERCISES_README =
  'Your files appear here when you first run `npm start`, or any other command of the workshop.\n';

/** Says what a handout that keeps this many hints has, such as "at most 2 hints for each step". */
export function hintsKept(hints: number): string {
  return hints === 0 ? 'no hints' : `at most ${plural(hints, 'hint')} for each step`;
}

/** A teacher who keeps Hint 3 means to show its code, so only the other sections lose theirs. */
export function handoutLesson(lesson: string, hints: number, pieces: string[]): string {
  return sectionsOf(withFirstHints(lesson, hints))
    .map(({ text, hintNumber = 0 }) =>
      hintNumber >= ANSWER_HINT ? text : withoutQuotedCode(text, pieces),
    )
    .join('');
}

export function withoutQuotedCode(page: string, pieces: string[]): string {
  return page.replaceAll(/^([ \t]*)```.*\n[\s\S]*?^[ \t]*```$/gm, (block, indent: string) =>
    quotesAny(block, pieces) ? `${indent}_This example is left out of a graded course._` : block,
  );
}

/** Turns each link to a file that was left out into plain words. */
export function withoutLinksTo(page: string, file: string, leftOut: string[]): string {
  return page.replaceAll(/\[([^\]]+)\]\(([^)#\s]+)[^)]*\)/g, (link, words: string, to: string) =>
    leftOut.includes(path.posix.join(file, '..', to)) ? words : link,
  );
}
