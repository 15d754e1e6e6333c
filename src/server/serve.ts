// `npm start` serves the same page as `build -- workshop`, with the disk as its store.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import * as v from 'valibot';
import { disk } from '../node/disk.ts';
import { LARGEST_EXERCISE } from '../workspace/files.ts';
import { workOfFile } from '../workspace/kinds.ts';
import {
  EVENTS_PATH,
  HISTORY_PATH,
  WRITABLE,
  WRITE_PATH,
  type DiskAnswer,
  type DiskEvent,
} from '../workspace/protocol.ts';
import { ServedPage } from './served-page.ts';
import { StudentFiles, writeSchema } from './student-files.ts';

export interface ServeOptions {
  port: number;
  strictPort: boolean;
}

/** A write holds two versions of a file, in base64. */
const LARGEST_REQUEST = LARGEST_EXERCISE * 4;

const now = (): number => performance.timeOrigin + performance.now();

/** Serves the workshop on loopback. Returns the port that it got. */
export async function serve({ port, strictPort }: ServeOptions): Promise<number> {
  const listeners = new Set<ServerResponse>();
  const tell = (
    event: Omit<DiskEvent, 'build' | 'at'>,
    to: Iterable<ServerResponse> = listeners,
  ): void => {
    for (const it of to)
      it.write(`data: ${JSON.stringify({ ...event, build: page.build, at: now() })}\n\n`);
  };
  const page = new ServedPage(() => tell({ files: {} }));
  const student = new StudentFiles(disk, (files) => tell({ files }));

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const send = (status: number, body: unknown): unknown =>
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
    const { host = '', origin } = request.headers;
    const [address, query] = (request.url ?? '').split('?');
    // Another site can point a name of its own at this computer, but cannot change these headers.
    if (!/^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(host)) return send(403, 'Use localhost.');

    if (address === EVENTS_PATH) {
      response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write('retry: 500\n\n');
      tell({ files: student.refresh(), isWhole: true }, [response]);
      listeners.add(response);
      return response.on('close', () => listeners.delete(response));
    }
    if (address === WRITE_PATH) {
      if (request.method !== 'POST' || origin !== `http://${host}`) {
        return send(403, 'Only the workshop page may ask for this.');
      }
      if (!(Number(request.headers['content-length']) <= LARGEST_REQUEST))
        return send(413, 'It is too large.');
      const write = v.safeParse(writeSchema, JSON.parse(await text(request)));
      if (!write.success) return send(404, 'The page may not write that.');
      const status = student.write(write.output) ? 200 : 409;
      return send(status, {
        content: student.files[write.output.file] ?? null,
        at: now(),
      } satisfies DiskAnswer);
    }
    if (address === HISTORY_PATH) {
      const file = new URLSearchParams(query).get('file') ?? '';
      const work = WRITABLE.test(file) && workOfFile(file);
      return work ? send(200, student.historyOf(work)) : send(404, 'That is not an exercise.');
    }
    if (address.startsWith('/__') || /\.(?!html$)\w+$/.test(address))
      return send(404, 'There is no such thing.');
    if (address !== '/' && !address.endsWith('.html')) {
      // It was typed without its `?`. The page says what it can make of it.
      const words = [...address.split('/'), query].filter(Boolean);
      return response.writeHead(302, { Location: `/?${words.join('&')}` }).end();
    }
    const html = await page.html(() => student.refresh());
    return response
      .writeHead(200, {
        'Content-Type': 'text/html; charset=utf-8',
        'Cache-Control': 'no-store',
        // Its buttons change files, so no other site may show the page in a frame.
        'Content-Security-Policy': "frame-ancestors 'self'",
      })
      .end(html);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: Error) => {
      if (!response.headersSent) response.writeHead(500);
      response.end(JSON.stringify(error.message));
    });
  });
  await page.prepare();
  for (let tried = port; !server.listening; tried++) {
    await once(server.listen(tried, '127.0.0.1'), 'listening').catch(
      (error: NodeJS.ErrnoException) => {
        if (error.code !== 'EADDRINUSE') throw error;
        if (strictPort) throw new Error(`Port ${port} is already in use.`);
      },
    );
  }
  student.watch();
  page.watch();
  return (server.address() as AddressInfo).port;
}
