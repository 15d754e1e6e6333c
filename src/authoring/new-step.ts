import { InputError } from '../base/input-error.ts';
import { namesOfStep, steps } from '../course/catalogue.ts';
import { starterFrom } from '../course/starter.ts';
import { noSuchTrack } from '../course/step-names.ts';
import { tracks } from '../course/tracks.ts';
import type { Sample } from '../kit/sample.ts';
import type { Track } from '../rules/track-type.ts';

const samples = import.meta.glob<{ sample: Sample }>('../*/kit/sample.ts', { eager: true });

export function trackNamed(typed: string): Track {
  const track = tracks.find(({ name }) => name === typed.toLowerCase());
  if (track) return track;
  throw new InputError(noSuchTrack(typed));
}

const listOf = (names: string[]): string => `[${names.map((name) => `'${name}'`).join(', ')}]`;

function featureText(flag: string, track: Track, sample: Sample): string {
  return `import type { ${sample.featureType} } from '#${track.name}';

export const feature: ${sample.featureType} = {
  flag: '${flag}',
  title: '${flag[0].toUpperCase()}${flag.slice(1).replaceAll('-', ' ')}',
  rule: '${sample.rule}',
  hooks: ['${sample.hook}'],
  needs: ${listOf(sample.needs)},
  preset: ${listOf(sample.preset)},
  points: 3,
  minutes: 15,
};
`;
}

function lessonText({ rule, idea, hints }: Sample): string {
  const sections = hints.map((hint, index) => `## Hint ${index + 1}\n\n${hint}`);
  return `${[`## Goal\n\n${rule}`, `## The idea\n\n${idea}`, ...sections].join('\n\n')}\n`;
}

export interface NewStep {
  id: string;
  /** Each file's path, its text, and what its author puts in it. */
  parts: { file: string; text: string; purpose: string }[];
}

/** The files of the step after a track's last. */
export function newStep(track: Track, flag: string): NewStep {
  const sampleFile = `${track.name}/kit/sample.ts`;
  const { sample } = samples[`../${sampleFile}`] ?? {};
  if (!sample) throw new InputError(`A new step is made from src/${sampleFile}, which is missing.`);
  const number = Math.max(...steps.filter((it) => it.track === track).map((it) => it.number)) + 1;
  const { id, heading, urlName } = namesOfStep(track, number);
  const place = `${track.name}/${String(number).padStart(2, '0')}-${flag}`;
  const goal = sample.rule[0].toLowerCase() + sample.rule.slice(1);
  const solution = `// ${heading}: ${goal}
// Example: ${sample.example}
//
// Check it:  npm test -- ${id}
// Play it:   http://localhost:5173/?step=${urlName}

${sample.code}
`;
  const tests = `import { test } from 'vitest';\n${sample.tests(flag)}\n`;
  const parts = [
    [`solutions/${place}.ts`, solution, 'the rule'],
    [`exercises/${place}.ts`, starterFrom(solution, track.name), 'the starter: do not edit it'],
    [`tests/${place}.test.ts`, tests, 'its tests'],
    [`tests/fairness/answers/${place}.ts`, `${sample.answers}\n`, 'wrong and right answers'],
    [`features/${place}/lesson.md`, lessonText(sample), 'the lesson and hints'],
    // Last, as this file is what puts the step in the catalogue of a command that is running.
    [`features/${place}/feature.ts`, featureText(flag, track, sample), 'title, hooks and points'],
  ];
  return { id, parts: parts.map(([file, text, purpose]) => ({ file, text, purpose })) };
}
