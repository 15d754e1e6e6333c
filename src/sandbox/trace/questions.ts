// Questions on a student's own code. Each answer is a value that was recorded as the code ran.
import type { Call, Moment, Trace } from './types.ts';
import { textOf } from './view.ts';

export interface Question {
  /** The call that the question is about, and the trace that it is from. */
  trace: Trace;
  call: Call;
  /** Such as `index = 0`: what the function was given. */
  given: string;
  asks: string;
  /** The line that `asks` names, if it names one. */
  line?: number;
  choices: string[];
  answer: string;
}

const MOST_CHOICES = 3;

/** Nobody can work out what a call does if chance has a part in it. */
function isByChance({ moments }: Call, text: string): boolean {
  const lines = text.split('\n');
  return moments.some(({ line }) => /random/i.test(lines[line - 1] ?? ''));
}

/** What the outermost function of a call returned, if it is short enough to read whole. */
function resultOf({ moments }: Call): string | undefined {
  const [word, value] = moments.findLast(({ visit }) => visit === 0)?.words ?? [];
  return word === 'returned ' && typeof value === 'object' && !value.full ? value.text : undefined;
}

/**
 * The best come first: what a function returns, with what it returned in other calls as the other
 * choices. Then whether a condition is true, which line changes the game, and how long a loop runs.
 */
function questionsFrom(traces: Trace[]): Question[] {
  const all = traces.flatMap((trace) =>
    trace.calls
      .filter((call) => !call.isCut)
      .map((call) => ({ trace, call, given: textOf(call.moments[0]?.words ?? []) })),
  );
  const calls = all.filter(({ call, trace }) => !isByChance(call, trace.text));
  const nameOf = (call: Call): string | undefined => call.visits[0]?.name;

  const aboutResults = calls.flatMap((it): Question[] => {
    const answer = resultOf(it.call);
    const results = calls.flatMap(
      ({ call }) => (nameOf(call) === nameOf(it.call) && resultOf(call)) || [],
    );
    const others = [...new Set(results)].filter((result) => result !== answer);
    if (!answer || others.length === 0) return [];
    const choices = [answer, ...others.slice(0, MOST_CHOICES - 1)].sort();
    return [{ ...it, asks: 'What does your function return?', choices, answer }];
  });

  const aboutConditions = calls.flatMap((it): Question[] => {
    const isCondition = ({ kind }: Moment): boolean => kind === 'true' || kind === 'false';
    const first = it.call.moments.find(isCondition);
    if (!first) return [];
    const isRepeated = it.call.moments.filter((other) => other.from === first.from).length > 1;
    const asks = `Is the question on line ${first.line} true or false${isRepeated ? ', the first time' : ''}?`;
    return [{ ...it, asks, line: first.line, choices: ['true', 'false'], answer: first.kind }];
  });

  const aboutChanges = calls.flatMap((it): Question[] => {
    const changes = it.call.moments.filter(({ kind }) => kind === 'change');
    const ran = [
      ...new Set(it.call.moments.filter(({ kind }) => kind !== 'start').map(({ line }) => line)),
    ];
    if (changes.length !== 1 || ran.length < 2) return [];
    const lines = [changes[0].line, ...ran.filter((line) => line !== changes[0].line)].slice(
      0,
      MOST_CHOICES,
    );
    const choices = lines.sort((a, b) => a - b).map((line) => `line ${line}`);
    return [
      { ...it, asks: 'Which line changes the game?', choices, answer: `line ${changes[0].line}` },
    ];
  });

  // How often a counting loop goes round is no matter of chance, even in a call where other things are.
  const aboutLoops = all.flatMap((it): Question[] => {
    const { moments, visits } = it.call;
    const endAt = moments.findIndex(({ words }) => words[0] === 'ends: ');
    const lastRound = visits[moments[endAt - 1]?.visit];
    if (!lastRound?.isLoop || lastRound.line !== moments[endAt].line) return [];
    const { line, count } = lastRound;
    const asks = `The loop on line ${line} runs to its end. How many rounds does it make?`;
    return [
      {
        ...it,
        asks,
        line,
        choices: [count - 1, count, count + 1].map(String),
        answer: String(count),
      },
    ];
  });

  return [...aboutResults, ...aboutConditions, ...aboutChanges, ...aboutLoops];
}

/** The first tests are the simplest, and this many give a function's results some variety. */
const FEWEST_TESTS = 3;

/** Records a file's tests in turn, and stops as soon as they give questions, since recording takes time. */
export async function questionsOnTests(
  testCount: number,
  traceOf: (test: number) => Promise<Trace | undefined>,
): Promise<Question[]> {
  const traces: Trace[] = [];
  for (let test = 0; test < testCount; test++) {
    const trace = await traceOf(test);
    if (trace) traces.push(trace);
    if (test + 1 >= FEWEST_TESTS && questionsFrom(traces).length > 0) break;
  }
  return questionsFrom(traces);
}
