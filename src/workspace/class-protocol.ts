// What the pages of a served class say to its server. Each request is a POST of JSON to `api/ROUTE`.
import type { Verdict } from '../checker/verdict.ts';
import type { DiskFiles, DiskWrite } from './protocol.ts';

/** Where a student is, as their own page reports it. It is for the teacher's view, and never a mark. */
export interface Place {
  /** The id of the work that is open. */
  work: string;
  status: Verdict['status'];
  /** How many of its tests pass, and one more once the work itself has passed. */
  passed: number;
  /** The first test that fails. */
  failure?: string;
  /** How many steps of the course are solved. */
  solved: number;
}

/** A student's files, apart from their history. */
export interface FilesSince {
  /** To send as `since` next time. */
  revision: string;
  /** Those that have changed since the revision that was asked about or, if `isWhole`, all of them. */
  files: DiskFiles;
  isWhole: boolean;
}

/** What a student is told of themselves. */
export interface Member {
  id: string;
  name: string;
  personalCode: string;
  /** The id of the work that they last had open. */
  work?: string;
  /** Set while they are waiting for help. `ahead` counts those who have waited longer. */
  help?: { ahead: number; isClaimed: boolean };
}

/** What the teacher is told of a student. Lengths of time are in whole minutes. */
export interface Seen {
  id: string;
  name: string;
  isRemoved?: boolean;
  /** True if their page is not open, or cannot reach the server. */
  isAway?: boolean;
  place?: Place;
  /** Since a test passed that had never passed for them before. */
  sinceFurther: number;
}

export interface Room {
  /** That of the class's folder. */
  name: string;
  classCode: string;
  isOpen: boolean;
  /** Where students can reach the server just now, the likeliest first. */
  addresses: string[];
  /** In the order in which they joined. */
  students: Seen[];
  /** The longest wait first. `helper` stands for the page that has claimed the student. */
  queue: { student: string; waited: number; helper?: string }[];
}

type Nothing = Record<string, never>;

/** For each route, what it is sent and what it answers. A refusal is a sentence, with a status of 400 or more. */
export interface Routes {
  join: [{ name: string; classCode: string }, { token: string }];
  resume: [{ personalCode: string }, { token: string }];

  /** `build` differs once the course has changed. */
  'student/sync': [
    { since?: string; place?: Place },
    FilesSince & { member: Member; build: string },
  ];
  /** `found` is set if the file was not `base`, and so was left alone. */
  'student/write': [DiskWrite, { found?: DiskFiles[string] }];
  'student/history': [{ file: string }, Record<string, string>];
  'student/help': [{ isWanted: boolean }, Member];
  'student/leave': [Nothing, Nothing];

  'teacher/room': [Nothing, Room];
  'teacher/files': [{ student: string; since?: string }, FilesSince];
  'teacher/joining': [{ isOpen: boolean }, Nothing];
  'teacher/rename': [{ student: string; name: string }, Nothing];
  'teacher/remove': [{ student: string; isRemoved: boolean }, Nothing];
  /** With `isNew`, the old code stops working, and so does every page that the student has open. */
  'teacher/code': [{ student: string; isNew: boolean }, { personalCode: string }];
  'teacher/help': [
    { student: string; helper: string; move: 'claim' | 'release' | 'done' },
    Nothing,
  ];
}

export type Route = keyof Routes;
export type Sent<Name extends Route> = Routes[Name][0];
export type Answered<Name extends Route> = Routes[Name][1];

/** The statuses that a page acts on. */
export const STATUS = { unknown: 401, removed: 403, tooFast: 429 };

export const LONGEST_FAILURE = 200;
