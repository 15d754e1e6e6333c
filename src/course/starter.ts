const REGION = /^([ \t]*)\/\/ >>>(.*)\n((?:[ \t]*\/\/ >(?: .*)?\n)*)[\s\S]*?^[ \t]*\/\/ <<<.*\n/gm;
const MARKERS = /^[ \t]*\/\/ (?:>>>.*|>(?: .*)?|<<<.*)\n/gm;
const GAME_IMPORT = /^import \{([^}]*)\} from ('#\w+');$/m;
const LINE_WIDTH = 100;

/**
 * Makes a starter from a solution. Each region from `// >>> what to do` (continued on `// >`
 * lines) to `// <<<` becomes that TODO and `todo()`. A region with no words is left out.
 */
export function starterFrom(solution: string, trackName: string): string {
  const starter = solution.replace(REGION, (_all, indent: string, task: string, more: string) =>
    task.trim() === ''
      ? ''
      : `${indent}// TODO:${task}\n${more.replaceAll('// >', '//')}${indent}todo();\n`,
  );
  const tidy = starter.replaceAll(/\n{3,}/g, '\n\n').replace(/\n+$/, '\n');
  return tidy.includes('todo();') ? importTodo(tidy, trackName) : tidy;
}

/** Where each region lies in a solution. Those with a task are the starter's TODOs. */
export function regionsOf(solution: string): { start: number; end: number; hasTask: boolean }[] {
  return [...solution.matchAll(REGION)].map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
    hasTask: match[2].trim() !== '',
  }));
}

/** The line of a file's first TODO, if it has one. */
export function firstTodoLine(text: string): number | undefined {
  return text.split('\n').findIndex((line) => line.includes('// TODO')) + 1 || undefined;
}

/** A file without the lines that give a command and an address, for a student with no terminal. */
export function withoutCommand(text: string): string {
  return text.replace(/^(\/\/\n)?\/\/ Check it: +npm .*\n(\/\/ Play it: .*\n)?/m, '');
}

/** The solution as a student would have written it. */
export function withoutMarkers(solution: string): string {
  return solution.replace(MARKERS, '');
}

function importTodo(source: string, trackName: string): string {
  const own = `import { todo } from '#${trackName}';\n`;
  if (!GAME_IMPORT.test(source)) {
    return /^import /m.test(source)
      ? source.replace(/^import /m, `${own}import `)
      : source.replace('\n\n', `\n\n${own}\n`);
  }
  return source.replace(GAME_IMPORT, (_all, list: string, module: string) => {
    const names = [...list.split(',').map((it) => it.trim()), 'todo'].filter(Boolean);
    const oneLine = `import { ${names.join(', ')} } from ${module};`;
    if (oneLine.length <= LINE_WIDTH) return oneLine;
    return `import {\n${names.map((it) => `  ${it},\n`).join('')}} from ${module};`;
  });
}
