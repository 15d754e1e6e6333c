import { readFileSync } from 'node:fs';
import path from 'node:path';

/** Each heading's commands: the script, what follows it, and what it does. */
const GROUPS = {
  'In that folder, for students': [
    ['start', '', 'Serve the game and the lessons'],
    ['test', 'step3', 'Check one step, or all'],
    ['watch', 'step3', 'Check it on every save'],
    ['trace', 'step3', 'Show the values on each line'],
    ['hint', 'step3', 'Show the next hint'],
    ['diff', 'step3', 'Compare your file with the solution'],
    ['reset', 'step3', 'Start it again, keeping a backup'],
    ['history', 'step3', 'List its earlier versions'],
    ['restore', 'step3', 'Bring the backup back, or add: version 2'],
    ['hunt', 'step7', 'Write examples that catch hidden bugs'],
    ['invent', 'NAME', 'Begin a feature of your own'],
    ['replay', 'FILE', 'Play a downloaded replay'],
    ['build', 'mine', 'Make your game into one HTML file'],
    ['handin', 'NAME', 'Zip your exercises to hand in'],
  ],
  'For instructors': [
    ['build', 'workshop', 'Make the whole workshop into one HTML file'],
    ['handout', 'DIR', 'Make a copy with no readable solutions'],
    ['class', 'FOLDER', 'Serve a class, and see who is stuck'],
    ['grade', 'CLASS', "Grade a folder of hand-ins, or a course site's zip"],
    ['gradescope', '', 'Build a Gradescope autograder'],
    ['new', 'TRACK FLAG', 'Write the files of a new step'],
  ],
};

/**
 * Lists only the commands that this copy has: a handout has fewer.
 * @param {string} root
 * @returns {string}
 */
export function helpText(root) {
  const { description, scripts } = JSON.parse(
    readFileSync(path.join(root, 'package.json'), 'utf8'),
  );
  /** @type {(typed: string, does: string) => string} */
  const row = (typed, does) => `\n  ${typed.padEnd(30)}${does}`;
  const groups = Object.entries(GROUPS).flatMap(([heading, commands]) => {
    const rows = commands
      .filter(([name]) => name in scripts)
      .map(([name, words, does]) => {
        const npm = name === 'start' || name === 'test' ? 'npm' : 'npm run';
        return row(`${npm} ${name}${words && ` -- ${words}`}`, does);
      });
    return rows.length > 0 ? `${heading}:${rows.join('')}` : [];
  });
  const begin = `To begin:${row('snake-workshop init DIR', 'Make a working copy in a new folder')}`;
  return [description, begin, ...groups].join('\n\n');
}
