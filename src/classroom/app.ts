// The class over HTTP: its two pages, and the checks that every request passes before it reaches a route.
import { isIP } from 'node:net';
import { gunzipSync } from 'node:zlib';
import express, { type Express, type NextFunction, type Request, type Response } from 'express';
import { rateLimit } from 'express-rate-limit';
import * as v from 'valibot';
import { STATUS } from '../workspace/class-protocol.ts';
import { isSameKey } from './codes.ts';
import { LIMITS, Refusal } from './limits.ts';
import type { Pages } from './pages.ts';
import { REMOVED, ROUTES, type Caller, type Server } from './routes.ts';

type Check = (request: Request, response: Response, next: NextFunction) => void;

/** The pages can reach only this server, and no other site can show them in a frame. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob:",
  "style-src 'unsafe-inline'",
  'img-src data: blob:',
  "connect-src 'self'",
  "form-action 'none'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Names that no site on the internet can have: one word, or an ending that is kept for private networks. */
const PRIVATE_NAME = /^[^.]+$|\.(local|localhost|lan|internal|home\.arpa|test)$/;

const tokenOf = (request: Request): string =>
  request.get('Authorization')?.replace(/^Bearer /, '') ?? '';

/** Another site can point a name of its own at this computer, but cannot change the Host header. */
function fromOwnPage(ownName: string): Check {
  return (request, response, next) => {
    response.set({
      'Content-Security-Policy': POLICY,
      'Cross-Origin-Resource-Policy': 'same-origin',
      'X-Content-Type-Options': 'nosniff',
    });
    const name = (request.hostname ?? '').toLowerCase().replace(/^\[(.*)\]$/, '$1');
    if (!isIP(name) && !PRIVATE_NAME.test(name) && name !== ownName.toLowerCase())
      throw new Refusal(403, 'Open the class at the address that your teacher gave.');
    // A proxy for HTTPS adds the second. A page of another site cannot, as no preflight is allowed.
    const hosts = [request.get('Host'), request.get('X-Forwarded-Host')];
    const origin = request.get('Origin');
    if (origin !== undefined && !hosts.includes(origin.replace(/^https?:\/\//, '')))
      throw new Refusal(403, "Only the class's own pages may ask for this.");
    next();
  };
}

function limitRate(limit: number, keyOf: (request: Request, response: Response) => string): Check {
  return rateLimit({
    windowMs: 10_000,
    limit,
    keyGenerator: keyOf,
    legacyHeaders: false,
    standardHeaders: true,
    validate: false,
    handler: (_request, _response, next) =>
      next(
        new Refusal(STATUS.tooFast, `That is over the limit of ${limit} requests in ten seconds.`),
      ),
  });
}

/** For each sort of route, what must pass before its request is read. */
function checksFor({ group }: Server): Record<'anyone' | 'student' | 'teacher', Check[]> {
  const isStudent: Check = (request, response, next) => {
    const student = group.withToken(tokenOf(request));
    if (!student) throw new Refusal(STATUS.unknown, 'This computer is not signed in to the class.');
    if (student.record.isRemoved) throw new Refusal(STATUS.removed, REMOVED);
    response.locals.student = student;
    next();
  };
  const isTeacher: Check = (request, _response, next) => {
    if (!isSameKey(tokenOf(request), group.record.teacherKey))
      throw new Refusal(
        STATUS.unknown,
        'Open the whole address that the terminal shows after "Teacher:".',
      );
    next();
  };
  const { rates, requestKb } = LIMITS;
  const idOf = (_request: Request, { locals }: Response): string => (locals as Caller).student.id;
  const [small, large] = [10, requestKb].map((kb) =>
    express.json({ limit: `${kb}kb`, inflate: false }),
  );
  return {
    anyone: [limitRate(rates.address, ({ ip = '' }) => ip), small],
    student: [isStudent, limitRate(rates.student, idOf), large],
    teacher: [isTeacher, limitRate(rates.teacher, () => 'teacher'), small],
  };
}

function sendPage(gzipped: Buffer, build: string): Check {
  let plain: Buffer | undefined;
  return (request, response) => {
    const isPacked = request.acceptsEncodings('gzip') === 'gzip';
    response.type('html').set({ 'Cache-Control': 'no-cache', ETag: `W/"${build}"` });
    response.vary('Accept-Encoding');
    if (isPacked) response.set('Content-Encoding', 'gzip');
    response.send(isPacked ? gzipped : (plain ??= gunzipSync(gzipped)));
  };
}

let lastComplaint = '';

function refusalFor(error: Error & { type?: string; limit?: number; status?: number }): Refusal {
  if (error instanceof Refusal) return error;
  if (error.type === 'entity.too.large')
    return new Refusal(413, `That request is over the limit of ${Number(error.limit) / 1024} KB.`);
  if (error.status && error.status < 500) return new Refusal(400, 'That request cannot be read.');
  // The message names a path on the teacher's computer, so only the teacher sees it. Pages retry, so it comes often.
  const { code = error.message } = error as NodeJS.ErrnoException;
  if (code !== lastComplaint) console.error(`A student's work may not be saved. ${error.message}`);
  lastComplaint = code;
  return new Refusal(500, "Your teacher's computer could not store it. Tell your teacher.");
}

export function appFor(server: Server, pages: Pages, ownName: string): Express {
  const app = express().disable('x-powered-by').disable('etag').enable('strict routing');
  const checks = checksFor(server);
  const [byAddress] = checks.anyone;
  app.use(fromOwnPage(ownName));
  app.get('/', byAddress, sendPage(pages.student, pages.build));
  app.get('/teacher', byAddress, sendPage(pages.teacher, pages.build));

  for (const [name, route] of Object.entries(ROUTES)) {
    const who = name.includes('/') ? (name.split('/')[0] as 'student' | 'teacher') : 'anyone';
    app.post(`/api/${name}`, ...checks[who], async (request, response) => {
      const sent = v.safeParse(route.schema, request.body, { abortEarly: true });
      if (!sent.success) throw new Refusal(400, 'The class does not take that request.');
      const { student } = response.locals as Caller;
      const caller = { address: request.ip ?? '', token: tokenOf(request), student };
      const answer = await route.answer(sent.output as never, server, caller);
      response.set('Cache-Control', 'no-store').json(answer);
    });
  }

  app.use(() => {
    throw new Refusal(404, 'There is no such page. Check the address that your teacher gave.');
  });
  app.use((error: Error, _request: Request, response: Response, _next: NextFunction) => {
    const { status, message } = refusalFor(error);
    response.status(status).json(message);
  });
  return app;
}
