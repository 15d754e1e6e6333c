// Each fixture is a zip of files that a release wrote, in base64. Never make one again with later code.
import fs from 'node:fs';
import { unzipSync } from 'fflate';

/** The contents of a fixture, such as `version-1`, by path. */
export function releasedFiles(name: string) {
  const packed = fs.readFileSync(`${import.meta.dirname}/fixtures/${name}.zip.base64`, 'utf8');
  const files = Object.entries(unzipSync(Buffer.from(packed, 'base64')));
  return new Map(files.map(([file, bytes]) => [file, Buffer.from(bytes)]));
}
