// Lines of code to put in order.

/** The same lines, always mixed in the same way: every second one from the end, and then the rest. */
export function mixedUp(lines: string[]): string[] {
  const backwards = lines.toReversed();
  return [0, 1].flatMap((half) => backwards.filter((_, at) => at % 2 === half));
}

/** Indents the lines as their braces say, so that the layout gives nothing away. */
export function indented(lines: string[], margin: string): string[] {
  let depth = 0;
  return lines.map((line) => {
    if (line.startsWith('}')) depth = Math.max(0, depth - 1);
    const text = `${margin}${'  '.repeat(depth)}${line}`;
    if (line.endsWith('{')) depth += 1;
    return text;
  });
}
