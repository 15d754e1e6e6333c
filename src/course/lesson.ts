export interface Lesson {
  intro: string;
  hints: string[];
}

export interface Section {
  /** The section's Markdown, with its heading. */
  text: string;
  /** Counts the lesson's hints from 1. A section that is not a hint has none. */
  hintNumber?: number;
}

/** Cuts a lesson before each `#` or `##` heading that is outside a code block. Nothing is lost. */
export function sectionsOf(markdown: string): Section[] {
  const sections: Section[] = [{ text: '' }];
  let hintCount = 0;
  let openFence: string | undefined;
  for (const line of markdown.split(/^/m)) {
    if (openFence) {
      if (line.trim().startsWith(openFence)) openFence = undefined;
    } else if (/^## Hint \d/i.test(line)) {
      sections.push({ text: '', hintNumber: ++hintCount });
    } else if (/^##? /.test(line)) {
      sections.push({ text: '' });
    } else {
      openFence = /^\s*(`{3,}(?!.*`)|~{3,})/.exec(line)?.[1];
    }
    sections[sections.length - 1].text += line;
  }
  return sections;
}

export function joinSections(sections: Section[]): string {
  return sections.map(({ text }) => text).join('');
}

/** A lesson quotes its solution only from this hint on. */
export const ANSWER_HINT = 3;

export function withFirstHints(lesson: string, hints: number): string {
  return joinSections(sectionsOf(lesson).filter(({ hintNumber = 0 }) => hintNumber <= hints));
}

/**
 * A lesson's Markdown, split into the hints that are asked for and what shows at once, which is
 * every other section, even one below the hints.
 */
export function splitLesson(markdown: string): Lesson {
  const sections = sectionsOf(markdown);
  return {
    intro: joinSections(sections.filter(({ hintNumber }) => !hintNumber)).trim(),
    hints: sections
      .filter(({ hintNumber }) => hintNumber)
      .map(({ text }) => text.replace(/.*/, '').trim()),
  };
}
