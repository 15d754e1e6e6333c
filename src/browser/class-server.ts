// How a page asks the server of its class.
import type { Answered, Route, Sent } from '../workspace/class-protocol.ts';

/** A laptop that has gone to sleep neither answers nor refuses. */
const PATIENCE_MS = 7000;

/** The server's own words on why it did not do something. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** It rejects with `Refused` if the server said no, and with anything else if the server is out of reach. */
export async function askServer<Name extends Route>(
  route: Name,
  sent: Sent<Name>,
  token = '',
  patienceMs = PATIENCE_MS,
): Promise<Answered<Name>> {
  const response = await fetch(`api/${route}`, {
    method: 'POST',
    // A cookie would also go to every other server on the teacher's computer.
    headers: {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(sent),
    signal: AbortSignal.timeout(patienceMs),
  });
  const answer: unknown = await response.json();
  if (response.ok) return answer as Answered<Name>;
  throw typeof answer === 'string'
    ? new Refused(response.status, answer)
    : new Error('No class answered.');
}
