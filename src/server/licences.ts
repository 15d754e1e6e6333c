import { disk } from '../node/disk.ts';
import { textIn } from '../workspace/store.ts';

/** A package's licence, as Vite reports it. */
export interface Licence {
  name: string;
  version: string;
  /** Such as `MIT`. */
  identifier?: string;
  /** Missing if the package has no licence file. */
  text?: string;
}

const RULE = '-'.repeat(80);

/** The notices that must go with a page. Packages that share a text are listed above one copy. */
export function noticesFor(licences: Licence[]): string {
  const own = textIn(disk, 'LICENSE')?.trim() ?? 'Licence: MIT';
  const namesByText = new Map([[own, new Set(['Snake Workshop'])]]);
  for (const { name, version, identifier, text = `Licence: ${identifier}` } of licences) {
    namesByText.set(text, (namesByText.get(text) ?? new Set<string>()).add(`${name} ${version}`));
  }
  const notices = [...namesByText].map(([text, names]) => `${[...names].join('\n')}\n\n${text}`);
  return ['This page holds the following software.', ...notices].join(`\n\n${RULE}\n`);
}
