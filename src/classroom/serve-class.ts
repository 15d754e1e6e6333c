// Starts the server of `npm run class`.
import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../base/input-error.ts';
import { ownAddress, studentsAddresses } from './addresses.ts';
import { appFor } from './app.ts';
import { Class, type ClassRecord } from './class.ts';
import { Folder } from './folder.ts';
import { Guesses } from './guesses.ts';
import { LIMITS } from './limits.ts';
import { currentPages } from './pages.ts';

const USUAL_PORT = 8000;
/** How often the laptop's addresses are looked up again, as they can change during a lesson. */
const ADDRESSES_MS = 5000;

export interface ClassOptions {
  host: string;
  /** Without this, the port that the class had last time, as its open pages are looking for it there. */
  port?: number;
  /** Called if the pages must be built first, which takes a while. */
  onBuilding(this: void): void;
}

export interface Served {
  studentsAddresses: string[];
  teachersAddress: string;
  group: Class;
}

/** False if the port is taken. */
async function listen(server: HttpServer, host: string, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, host), 'listening');
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') return false;
    throw new InputError(
      code === 'EACCES'
        ? `This account may not use port ${port}. Choose another, such as --port 8123`
        : `${host} is not an address of this computer. Leave --host out to use all that it has.`,
    );
  }
}

/** A process's id is used again after a restart, so its port must be taken as well. */
async function isStillServed({
  host,
  port,
  pid,
}: NonNullable<ClassRecord['served']>): Promise<boolean> {
  const probe = createServer();
  try {
    process.kill(pid, 0);
    return !(await listen(probe, host, port));
  } catch {
    return false;
  } finally {
    await new Promise((done) => probe.close(done));
  }
}

export async function serveClass(root: string, options: ClassOptions): Promise<Served> {
  const { host } = options;
  const group = await Class.at(new Folder(root));
  const { served } = group.record;
  if (served && (await isStillServed(served))) {
    throw new InputError(
      `This class is being served already, on port ${served.port}. Use that window, or stop it with Ctrl+C.`,
    );
  }
  const pages = await currentPages(options.onBuilding);
  await group.open();

  let addresses: string[] = [];
  const app = appFor(
    { group, guesses: new Guesses(), build: pages.build, addresses: () => addresses },
    pages,
    host,
  );
  const server = createServer(
    { headersTimeout: 20_000, requestTimeout: 30_000, keepAliveTimeout: 15_000 },
    app,
  );
  server.maxConnections = LIMITS.connections;
  const wanted = options.port ?? served?.port;
  for (let port = wanted ?? USUAL_PORT; !(await listen(server, host, port)); port++) {
    if (wanted !== undefined)
      throw new InputError(
        `Port ${port} is in use. Close what uses it, or choose another with --port.`,
      );
  }
  const { port } = server.address() as AddressInfo;
  await group.changeRecord({ served: { host, port, pid: process.pid } }).catch((error) => {
    server.close();
    throw error;
  });
  addresses = studentsAddresses(host, port);
  setInterval(() => (addresses = studentsAddresses(host, port)), ADDRESSES_MS).unref();
  return {
    studentsAddresses: addresses,
    teachersAddress: `${ownAddress(host, port)}teacher#${group.record.teacherKey}`,
    group,
  };
}
