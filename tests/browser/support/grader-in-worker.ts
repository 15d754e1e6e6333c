// The grader as a page would run it: in a Worker, with Workers of its own to check the files.
import { workerOf } from '../../../src/browser/worker.ts';
import { runnerOn } from '../../../src/checker/runner.ts';
import { NO_CACHE } from '../../../src/grading/cache.ts';
import { gradeClass } from '../../../src/grading/grade-class.ts';
import { entriesOfClassZip } from '../../../src/grading/intake/class-zip.ts';

const bytesOf = (content) =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;

function storeOf(texts) {
  const files = new Map(Object.entries(texts).map(([name, text]) => [name, bytesOf(text)]));
  return {
    files,
    read: (name) => files.get(name),
    sizeOf: (name) => files.get(name)?.length,
    list: () => [],
    write: (name, content) => void files.set(name, bytesOf(content)),
    watch: () => () => {},
    howToReset: () => '',
  };
}

async function grade({ checker, project, minified, edition, zip, list, overrides }) {
  const runners = [1, 2].map(() => runnerOn(workerOf(checker)));
  const out = storeOf({ 'overrides.csv': overrides });
  await gradeClass(
    {
      title: 'class.zip',
      entries: await entriesOfClassZip(new Blob([zip])),
      list: { name: 'list.csv', bytes: list },
    },
    {
      store: storeOf(project),
      minifiedSolution: async ({ id }) => minified[id],
      cache: NO_CACHE,
      edition,
      runners,
      out,
    },
  );
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return Object.fromEntries([...out.files].map(([name, bytes]) => [name, decoder.decode(bytes)]));
}

addEventListener('message', ({ data }) => {
  grade(data).then(
    (files) => postMessage(files),
    (error) => postMessage({ error: error.stack }),
  );
});
