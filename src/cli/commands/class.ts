import { statSync } from 'node:fs';
import { isIP } from 'node:net';
import { parseArgs } from 'node:util';
import { whyNotOutside } from '../../../bin/project-files.js';
import { InputError, quote } from '../../base/input-error.ts';
import { plural } from '../../base/text.ts';
import { EVERY_ADDRESS } from '../../classroom/addresses.ts';
import { serveClass, type Served } from '../../classroom/serve-class.ts';
import { disk } from '../../node/disk.ts';
import { ROOT } from '../../node/project.ts';
import { readSettings } from '../../workspace/files.ts';
import { colors } from '../report.ts';
import { typedPath } from '../words.ts';

const USAGE =
  "Name a folder for the class's work, like this: npm run class -- ../monday [--port N] [--host ADDRESS]\n" +
  'Put a name that has spaces in "quotes".';
const OPTIONS = { port: { type: 'string' }, host: { type: 'string' } } as const;

function parsed(args: string[]): {
  values: { port?: string; host?: string };
  positionals: string[];
} {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch {
    throw new InputError(USAGE);
  }
}

/** A port or an address counts without its option's name too, which npm may keep for itself. */
function optionsIn(words: string[]): { folder: string; host: string; port?: number } {
  const { values, positionals } = parsed(words);
  const [folder, ...rest] = positionals;
  const [ports, hosts] = [
    (it: string) => /^\d+$/.test(it),
    (it: string) => isIP(it) || it === 'localhost',
  ].map((test) => rest.filter(test));
  const { port = ports[0], host = hosts[0] ?? EVERY_ADDRESS } = values;
  if (!folder?.trim() || !host || ports.length + hosts.length < rest.length)
    throw new InputError(USAGE);
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536))
    throw new InputError(`${quote(port)} is not a port from 1 to 65535.`);
  return { folder, host, port: port === undefined ? undefined : Number(port) };
}

function checkFolder(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile())
    throw new InputError(`${folder} is a file. Name a folder for the class.`);
  const refusal = whyNotOutside(folder, ROOT);
  if (refusal) throw new InputError(refusal);
}

function print({ studentsAddresses, teachersAddress, group }: Served, folder: string): void {
  const [first = new URL('/', teachersAddress).href, ...others] = studentsAddresses;
  const count = group.students.filter(({ record }) => !record.isRemoved).length;
  const lines = [
    `\nThe class is being served. It has ${plural(count, 'student')}, whose work is kept in ${folder}\n`,
    `Students:   ${colors.bold(first)}`,
    ...others.map((it) => `  or        ${it}`),
    `Class code: ${colors.bold(group.record.classCode)}`,
    `Teacher:    ${teachersAddress}\n`,
    studentsAddresses.length === 0 &&
      'This computer is on no network, so no other can reach it yet.',
    !group.record.isOpen && "Joining is closed. The teacher's view can open it.",
    "The teacher's address opens everyone's work, so keep it off the projector.",
    'If a firewall asks, allow Node on private networks.',
    'Leave this window open, and keep this computer awake. Ctrl+C stops the class, and loses nothing.',
  ];
  console.log(lines.filter(Boolean).join('\n'));
}

export async function run(words: string[]): Promise<number> {
  const { folder: typed, ...options } = optionsIn(words);
  const folder = typedPath(typed);
  checkFolder(folder);
  // Read first, so that a mistake in workshop.json stops here and not on thirty screens.
  readSettings(disk);
  const onBuilding = (): void => console.log("Making the class's pages. This takes a moment.");
  print(await serveClass(folder, { ...options, onBuilding }), folder);
  return 0;
}
