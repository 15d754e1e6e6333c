// Which words can be the flag of a new step, or of a student's own feature.
import { steps } from './catalogue.ts';
import { defaultTrack, tracks } from './tracks.ts';
import { isUrlName } from './url-names.ts';

const LONGEST_FLAG = 30;
const FLAG = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
const PRESETS = tracks.flatMap(({ presets }) => Object.keys(presets));

/** `Golden apple` and `goldenApple` as `golden-apple`. */
export function asFlag(words: string): string {
  const small = words.replaceAll(/([a-z])(?=[A-Z])/g, '$1-').toLowerCase();
  return small.replaceAll(/[\s_-]+/g, '-').replaceAll(/^-|-$/g, '');
}

/** Why a step cannot have this flag, or `undefined` if it can. */
export function whyNotFlag(flag: string, presets = PRESETS): string | undefined {
  if (flag.length > LONGEST_FLAG) return `A flag has at most ${LONGEST_FLAG} characters.`;
  if (!FLAG.test(flag)) {
    const guess = asFlag(flag);
    const example = FLAG.test(guess) && !whyNotFlag(guess, presets) ? guess : 'golden-apple';
    return `A flag is small letters a to z, digits and hyphens, such as ${example}.`;
  }
  if (/^[a-z]+-?\d+$/.test(flag)) return 'It would be read as a step number, like step3.';
  const twin = steps.find((step) => step.flag === flag);
  if (twin) return `${twin.id} has that name.`;
  if (flag === 'mine' || presets.includes(flag)) return 'A preset has that name.';
  if (isUrlName(flag)) return 'A URL parameter has that name.';
  if (flag === 'all' || tracks.some(({ name, prefix }) => [name, prefix].includes(flag))) {
    return 'That word has a meaning in commands such as npm test.';
  }
  return undefined;
}

/** An invention's flag is also its id, the name of its files, and that of its first item. */
export function whyNotInvention(flag: string, presets?: string[]): string | undefined {
  if (/^(own|total|hunts?|constructor)$|^hunt\d/.test(flag))
    return 'That word has a meaning in the workshop already.';
  if (/^(con|prn|aux|nul)$/.test(flag)) return 'Windows allows no file of that name.';
  const taken = defaultTrack.inventing?.taken(steps.map(({ feature }) => feature));
  return taken?.includes(flag) ? 'An item in the game has that name.' : whyNotFlag(flag, presets);
}
