// Pages are put together from bundles and blocks of data: by the build, and by the workshop's page.
import { isFitToPlay, type Verdict } from '../checker/verdict.ts';
import { playable } from '../course/catalogue.ts';
import type { Settings } from '../course/settings.ts';
import type { Compiled } from '../sandbox/types.ts';

/** A page, all but its data. */
export interface Shell {
  html: string;
  script: string;
  style: string;
}

/** The data of a built game. */
export interface BuiltGame {
  settings: Settings;
  /** What to open when the URL names nothing, as a query. */
  home: string;
  /** The student's passing steps and inventions, by id, in a site built with `mine`. */
  exercises: Record<string, Compiled>;
}

/** One HTML file that needs no other. The page reads each of `blocks` by its name. */
export function pageFrom({ html, script, style }: Shell, blocks: Record<string, unknown>): string {
  // Escaped, so that nothing in the data or the code can end its element.
  const tame = (text: string, sign: string): string => text.replaceAll(/<(?=\/script|!--)/gi, sign);
  const data = Object.entries(blocks).map(
    ([name, it]) =>
      `<script id="${name}-block" type="application/json">${tame(JSON.stringify(it), '\\u003c')}</script>\n`,
  );
  const [top, end] = html
    .replace('</head>', () => `<style>${style}</style></head>`)
    .split('</body>');
  return `${top}${data.join('')}<script>${tame(script, '\\x3c')}</script></body>${end}`;
}

/** The student's own game. `play` is the script of the Worker that runs their code. */
export function ownGamePage(
  shell: Shell,
  play: string,
  settings: Settings,
  verdicts: Verdict[],
): string {
  const passing = verdicts
    .filter((it) => isFitToPlay(it) && playable().some(({ id }) => id === it.step))
    .flatMap(({ step, compiled }) => (compiled ? [[step, compiled] as const] : []));
  const site: BuiltGame = { settings, home: 'preset=mine', exercises: Object.fromEntries(passing) };
  return pageFrom(shell, { site, play });
}
