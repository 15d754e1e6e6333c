import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs `npm start` in a project folder, on a free port. `node` is the words that start Node. */
export async function startServer(
  root: string,
  nodeOptions: string[] = [],
  port = '0',
  node = [process.execPath],
) {
  const [program, ...words] = [
    ...node,
    ...nodeOptions,
    'bin/snake-workshop.js',
    'start',
    '--port',
    port,
  ];
  const server = spawn(program, words, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    const read = (chunk: Buffer) => {
      output += chunk.toString();
      const found = /http:\/\/[\w.]+:\d+\//.exec(output);
      if (found) resolve(found[0]);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.on('exit', () => reject(new Error(`The server stopped:\n${output}`)));
  });
  return {
    url,
    pid: server.pid,
    output: () => output,
    async stop() {
      if (server.exitCode === null && server.kill()) await once(server, 'exit');
    },
  };
}
