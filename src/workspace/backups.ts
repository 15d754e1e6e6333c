// A backup is a byte-for-byte copy at .backups/v1/TRACK/SLUG/NUMBER.ts. None is ever deleted.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../base/input-error.ts';
import { decodeText } from '../base/text.ts';
import type { Step } from '../course/catalogue.ts';
import { inProject, starterOf } from '../node/project.ts';

const folderOf = (step: Step): string => `.backups/v1/${step.track.name}/${step.slug}`;

/** Oldest first. */
function backupsOf(step: Step): string[] {
  const folder = folderOf(step);
  if (!existsSync(inProject(folder))) return [];
  return readdirSync(inProject(folder))
    .filter((name) => /^\d+\.ts$/.test(name))
    .sort((a, b) => parseInt(a) - parseInt(b))
    .map((name) => `${folder}/${name}`);
}

function bytesOf(file: string): Buffer | undefined {
  return existsSync(inProject(file)) ? readFileSync(inProject(file)) : undefined;
}

function write(file: string, content: string | Buffer, flag = 'w'): void {
  mkdirSync(path.dirname(inProject(file)), { recursive: true });
  writeFileSync(inProject(file), content, { flag });
}

/** Copies the exercise to a new backup, unless it holds no work. Returns the backup's path. */
function backUp(step: Step): string | undefined {
  const work = bytesOf(step.files.exercise);
  if (!work || [starterOf(step), ''].includes(decodeText(work))) return undefined;
  const last = backupsOf(step).at(-1);
  if (last && bytesOf(last)?.equals(work)) return last;
  const number = last ? parseInt(path.basename(last)) + 1 : 1;
  const file = `${folderOf(step)}/${String(number).padStart(3, '0')}.ts`;
  write(file, work, 'wx');
  return file;
}

/** Puts the starter back. Returns what to tell the student. */
export function resetExercise(step: Step): string {
  const backup = backUp(step);
  write(step.files.exercise, starterOf(step));
  const done = `${step.files.exercise} is back to its starter.`;
  if (!backup) return `${done} There was no work in it to back up.`;
  return `${done}\nYour work is kept in ${backup}. Bring it back with: npm run restore -- ${step.id}`;
}

/** Brings back the last backup that differs from the file. Returns what to tell the student. */
export function restoreExercise(step: Step): string {
  const current = bytesOf(step.files.exercise);
  const backups = backupsOf(step);
  const chosen = backups.findLast((file) => !current || !bytesOf(file)?.equals(current));
  if (backups.length === 0) {
    throw new InputError(`${step.id} has no backup yet. One is made each time you reset it.`);
  }
  if (!chosen) return `${step.files.exercise} is already the same as its backup.`;
  const content = readFileSync(inProject(chosen));
  const replaced = backUp(step);
  write(step.files.exercise, content);
  const done = `${step.files.exercise} is restored from ${chosen}.`;
  return replaced ? `${done}\nWhat it held is kept in ${replaced}.` : done;
}
