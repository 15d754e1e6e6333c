import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../base/input-error.ts';
import { decodeText } from '../base/text.ts';
import type { Step } from '../course/catalogue.ts';
import { parseSettings, type Settings } from '../course/settings.ts';
import { starterFrom } from '../course/starter.ts';

export const ROOT = path.resolve(import.meta.dirname, '../..');

export const LARGEST_EXERCISE = 200 * 1024;

export function inProject(...parts: string[]): string {
  return path.join(ROOT, ...parts);
}

export function readText(file: string): string {
  return decodeText(readFileSync(path.resolve(ROOT, file)));
}

/** An exercise's text, or why there is none to check. */
export type Source = { text: string } | { problem: string };

export function readExercise(step: Step, file = step.files.exercise): Source {
  try {
    if (statSync(inProject(file)).size > LARGEST_EXERCISE) {
      return { problem: 'This file is over the limit of 200 KB for an exercise.' };
    }
    return { text: readText(file) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === 'ENOENT'
      ? { problem: `This file is missing. Get a new one with: npm run reset -- ${step.id}` }
      : { problem: `This file cannot be read: ${message}` };
  }
}

/** A handout has no readable solutions to make starters from, so it carries them in this folder. */
const STARTERS_FOLDER = 'starters';

export function starterFile(step: Step): string {
  return `${STARTERS_FOLDER}/${step.track.name}/${step.slug}.txt`;
}

export function isHandout(): boolean {
  return existsSync(inProject(STARTERS_FOLDER));
}

export function starterOf(step: Step): string {
  return isHandout()
    ? readText(starterFile(step))
    : starterFrom(readText(step.files.solution), step.track.name);
}

export function readSettings(): Settings {
  try {
    return parseSettings(
      existsSync(inProject('workshop.json')) ? readText('workshop.json') : undefined,
    );
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`workshop.json: ${error.message}`);
    throw error;
  }
}
