import { signal } from '@preact/signals';

/** The work that is open: a student, by their row in grades.csv, and the id of a part or `total`. */
export const openCell = signal<{ name: string; part: string } | undefined>(undefined);
