import { signal } from '@preact/signals';

/** The work that is open: a student, by their page's name, and the id of a part or `total`. */
export const openCell = signal<{ page: string; part: string } | undefined>(undefined);
