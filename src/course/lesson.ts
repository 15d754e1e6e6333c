export interface Lesson {
  intro: string;
  hints: string[];
}

/** A lesson's Markdown, split into what shows at once and the hints that are asked for. */
export function splitLesson(markdown: string): Lesson {
  const [intro, ...hints] = markdown.split(/^## Hint \d+[^\n]*\n/m).map((part) => part.trim());
  return { intro, hints };
}
