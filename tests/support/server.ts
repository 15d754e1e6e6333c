import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs `npm start` in a project folder, on a free port. */
export async function startServer(root: string, nodeOptions: string[] = [], port = '0') {
  const words = [...nodeOptions, 'bin/snake-workshop.js', 'start', '--port', port];
  const server = spawn(process.execPath, words, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'] });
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
