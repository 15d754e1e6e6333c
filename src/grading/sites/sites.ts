// Every site whose downloads and gradebooks are read. Teams names no files, and is in teams.ts.
import { blackboard } from './blackboard.ts';
import { brightspace } from './brightspace.ts';
import { canvas } from './canvas.ts';
import { moodle } from './moodle.ts';
import type { Listed, Named, Sender, Site } from './site.ts';

/** Canvas's names have the loosest shape, so they are tried last. */
export const SITES = [moodle, blackboard, brightspace, canvas];

export const siteOf = (sender?: Sender): Site | undefined =>
  SITES.find(({ name }) => name === sender?.site);

/** What one name says by itself. `undefined` for a name that no site made. */
export function senderOf(name: string): Sender | undefined {
  return SITES.map((site) => site.senderOf(name.normalize('NFC'))).find(Boolean);
}

/** Who sent each file or folder at the top of a download, in the light of all the others. */
export function sendersOf(all: Named[], list: Listed): (Sender | undefined)[] {
  const senders = all.map(({ name }) => senderOf(name));
  for (const site of SITES) {
    const own = all.flatMap(({ name, isFolder }, at) => {
      const sender = senders[at];
      return sender?.site === site.name
        ? { at, name: name.normalize('NFC'), isFolder, sender }
        : [];
    });
    const reviewed = site.review?.(own, list);
    if (reviewed) for (const [index, { at }] of own.entries()) senders[at] = reviewed[index];
  }
  return senders;
}
