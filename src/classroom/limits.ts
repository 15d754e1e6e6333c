// docs/live-class.md states each of these.

export const LIMITS = {
  /** Those who have been removed count too, as their work is kept. */
  students: 1000,
  /** The browsers in which one student is signed in. The oldest gives way. */
  browsers: 20,
  requestKb: 2000,
  /** Of a file that is no exercise, such as a question about two versions of one. */
  otherFileKb: 500,
  work: { files: 500, mb: 5 },
  history: { files: 10_000, mb: 20 },
  /** Requests in ten seconds. */
  rates: { student: 500, teacher: 2000, address: 3000 },
  guesses: { atOnce: 40, eachSecond: 4, waitingAtAddress: 50, waitingInAll: 1000 },
  connections: 2000,
};

/** A request that is turned down. Its message is for whoever sent it. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}
