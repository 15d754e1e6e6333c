// Pages are put together from bundles and blocks of data: by the build, and by the workshop's page.
import { isFitToPlay, type Verdict } from '../checker/verdict.ts';
import type { Catalogue } from '../course/catalogue.ts';
import type { Settings } from '../course/settings.ts';
import type { Compiled } from '../sandbox/types.ts';

/** A page, all but its data. */
export interface Shell {
  html: string;
  script: string;
  style: string;
  /** The licences of all the code in the page. */
  notices: string;
}

/** The workshop's page, all but its course. */
export interface WorkshopParts {
  shell: Shell;
  /** The shell of a student's own game, and the scripts of the three Workers. */
  blocks: { game: Shell; checker: string; play: string; types: string };
}

/** What the teacher's page knows of the project that it was built from. */
export interface TeachersCopy {
  /** The course's files as the teacher has them, with readable solutions and hidden tests. */
  files: Record<string, string>;
  /** The course's files as a handout that keeps every hint has them. */
  handoutFiles: Record<string, string>;
  /** Each step's solution as a handout carries it, by step id. */
  minified: Record<string, string>;
  /** The wrong answers that each step's author listed, by step id, with what their failure says. */
  mistakes: Record<string, { mistake: string; says: string }[]>;
  /** What the grader's cache begins with. */
  known: [key: string, result: unknown][];
}

/** The data of a built game. */
export interface BuiltGame {
  settings: Settings;
  /** What to open when the URL names nothing, as a query. */
  home: string;
  /** The student's passing steps and inventions, by id, in a site built with `mine`. */
  exercises: Record<string, Compiled>;
}

/** These come after the page's script, so that the editor need not wait for them to arrive. */
const LATE_BLOCKS = ['checker', 'play', 'game', 'types'];

/** Escaped with `sign`, so that nothing in the text can end its element. */
const tamed = (text: string, sign: string): string => text.replaceAll(/<(?=\/script|!--)/gi, sign);

/** A browser reads plain ASCII faster than text with even one other character in it. */
const jsonOf = (data: unknown): string =>
  JSON.stringify(data).replaceAll(
    /[\u0080-\uFFFF]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** One HTML file that needs no other. The page reads each of `blocks` by its name. */
export function pageFrom(shell: Shell, blocks: Record<string, unknown>): string {
  const element = (name: string): string =>
    `<script id="${name}-block" type="application/json">${tamed(jsonOf(blocks[name]), '\\u003c')}</script>`;
  const names = Object.keys(blocks);
  const [top, end] = shell.html
    .replace('</head>', () => `<style>${shell.style}</style></head>`)
    .split('</body>');
  return [
    top,
    ...names.filter((name) => !LATE_BLOCKS.includes(name)).map(element),
    `<script>${tamed(shell.script, '\\x3c')}</script>`,
    ...names.filter((name) => LATE_BLOCKS.includes(name)).map(element),
    `<script id="licences" type="text/plain">\n${tamed(shell.notices, '&lt;')}\n</script>`,
    `</body>${end}`,
  ].join('\n');
}

/** The student's own game. `play` is the script of the Worker that runs their code. */
export function ownGamePage(
  shell: Shell,
  play: string,
  settings: Settings,
  catalogue: Catalogue,
  verdicts: Verdict[],
): string {
  const passing = verdicts
    .filter((it) => isFitToPlay(it) && catalogue.playable.some(({ id }) => id === it.step))
    .flatMap(({ step, compiled }) => (compiled ? [[step, compiled] as const] : []));
  const site: BuiltGame = { settings, home: 'preset=mine', exercises: Object.fromEntries(passing) };
  return pageFrom(shell, { site, play });
}
