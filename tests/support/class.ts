// A served class on loopback, and the requests that its pages make.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ROOT } from '../../src/node/project.ts';

export const base64 = (text: string | null): string | null =>
  text === null ? null : Buffer.from(text).toString('base64');

export type ServedClass = Awaited<ReturnType<typeof startClass>>;

/** Runs `npm run class`. With no `port` among the `words`, it takes the one that the folder last had. */
export async function startClass(
  folder: string,
  { root = ROOT, words = ['--port', '0'], node = [process.execPath] } = {},
) {
  const [program, ...args] = [
    ...node,
    'bin/snake-workshop.js',
    'class',
    folder,
    '--host',
    '127.0.0.1',
    ...words,
  ];
  const server = spawn(program, args, { cwd: root, env: { ...process.env, NO_COLOR: '1' } });
  let output = '';
  await new Promise<void>((resolve, reject) => {
    const read = (chunk: Buffer): void => {
      if ((output += chunk.toString()).includes('Ctrl+C stops')) resolve();
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.on('close', () => reject(new Error(`The class stopped:\n${output}`)));
  });
  const [url, classCode, teacherUrl] = ['Students', 'Class code', 'Teacher'].map(
    (name) => new RegExp(`^${name}: +(\\S+)$`, 'm').exec(output)![1],
  );
  const key = teacherUrl.split('#')[1];

  async function call(route: string, sent: unknown = {}, token = '', headers = {}) {
    const response = await fetch(`${url}api/${route}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', Authorization: `Bearer ${token}`, ...headers },
      body: JSON.stringify(sent),
    });
    // oxlint-disable-next-line typescript/no-explicit-any
    return { status: response.status, body: (await response.json()) as any };
  }

  /** A student's page, from the token that it holds. */
  const pageOf = (token: string) => ({
    token,
    call: (route: string, sent?: unknown) => call(`student/${route}`, sent, token),
    write: (file: string, content: string | null, base: string | null = null) =>
      call('student/write', { file, content: base64(content), base: base64(base) }, token),
    async read(file: string): Promise<string | undefined> {
      const found = (await call('student/sync', {}, token)).body.files[file];
      return found && Buffer.from(found, 'base64').toString();
    },
  });

  return {
    url,
    teacherUrl,
    classCode,
    key,
    pid: server.pid,
    output: () => output,
    call,
    pageOf,
    teacher: (route: string, sent?: unknown) => call(`teacher/${route}`, sent, key),
    async join(name: string) {
      const page = pageOf((await call('join', { name, classCode })).body.token);
      const member: { id: string; name: string; personalCode: string } = (await page.call('sync'))
        .body.member;
      return { ...page, ...member };
    },
    signal: (name: NodeJS.Signals) => server.kill(name),
    async kill() {
      if (server.exitCode === null && server.signalCode === null && server.kill('SIGKILL'))
        await once(server, 'exit');
    },
  };
}
