import { randomUUID } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { watch } from 'chokidar';
import { InputError } from '../base/input-error.ts';
import { inProject, ROOT } from '../node/project.ts';
import { EVENTS_PATH, type Course, type DiskFiles } from '../workspace/protocol.ts';
import { pageFrom } from '../workspace/built-page.ts';
import { courseFiles } from './course-files.ts';
import { folderName, workshopParts } from './pages.ts';

const SOURCES = ['src', 'features', 'solutions', 'tests', 'docs', 'index.html'];
/** A command such as `new` writes several files. */
const SETTLE_MS = 150;

/** The workshop's page, bundled again when an author changes what it is made of. */
export class ServedPage {
  /** Differs for each version of the sources. */
  build = randomUUID();
  private parts: ReturnType<typeof workshopParts> | undefined;
  private readonly onStale: () => void;

  constructor(onStale: () => void) {
    this.onStale = onStale;
  }

  /** Throws only if the page can never be made here. An author's mistake is shown in the browser. */
  async prepare(): Promise<void> {
    await (this.parts ??= workshopParts()).catch((error) => {
      if (error instanceof InputError) throw error;
    });
  }

  watch(): void {
    let timer: NodeJS.Timeout | undefined;
    const expire = (): void => {
      this.build = randomUUID();
      this.parts = undefined;
      this.onStale();
    };
    watch(
      SOURCES.map((name) => inProject(name)),
      { ignoreInitial: true },
    )
      .on('all', () => {
        clearTimeout(timer);
        timer = setTimeout(expire, SETTLE_MS);
      })
      .on('error', () => {});
  }

  async html(studentFiles: () => DiskFiles): Promise<string> {
    const { build } = this;
    try {
      const { shell, blocks } = await (this.parts ??= workshopParts());
      const onDisk = { url: pathToFileURL(ROOT).href, build, files: studentFiles() };
      const course: Course = { name: folderName(), files: courseFiles(ROOT), disk: onDisk };
      return pageFrom(shell, { course, ...blocks });
    } catch (error) {
      return errorPage(stripVTControlCharacters((error as Error).message), build);
    }
  }
}

function errorPage(message: string, build: string): string {
  const script = `
    document.querySelector('pre').textContent = JSON.parse(document.querySelector('#error-block').textContent);
    new EventSource('${EVENTS_PATH}').onmessage = ({ data }) => JSON.parse(data).build === '${build}' || location.reload();`;
  const html = `<!doctype html><html lang="en"><head><title>Snake Workshop</title></head><body>
    <h1>One of the workshop's own files has a mistake</h1><p>Your work is safe.</p><pre></pre></body></html>`;
  return pageFrom({ html, script, style: '', notices: '' }, { error: message });
}
