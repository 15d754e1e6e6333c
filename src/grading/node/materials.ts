import { minifiedSolution } from '../../authoring/minify.ts';
import { disk } from '../../node/disk.ts';
import { typeErrorsInEach } from '../../node/type-errors.ts';
import type { Materials } from '../marking/materials.ts';
import { remembered } from './cache.ts';

export const materialsOnDisk: Materials = {
  store: disk,
  cache: remembered,
  minifiedSolution,
  typeProblems: typeErrorsInEach,
};
