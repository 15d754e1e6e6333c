// The folder of a class, on the teacher's disk. Nothing here makes the rest of the class wait for the disk.
import fs from 'node:fs/promises';
import path from 'node:path';
import type * as v from 'valibot';
import { InputError } from '../base/input-error.ts';
import { parseJson } from '../base/json.ts';
import { decodeText } from '../base/text.ts';
import { isMissing } from '../node/disk.ts';
import { writeWholeAsync } from '../node/write-whole.ts';

/** Where a file is written before it takes its place. The grader passes over names with a dot in front. */
const DRAFTS = '.drafts';

function unlessMissing(error: unknown): undefined {
  if (!isMissing(error)) throw error;
}

/** Its files go by their paths from its top, with forward slashes. */
export class Folder {
  readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  read(file: string): Promise<Buffer | undefined> {
    return fs.readFile(this.at(file)).catch(unlessMissing);
  }

  async list(folder: string): Promise<string[]> {
    return (await fs.readdir(this.at(folder)).catch(unlessMissing)) ?? [];
  }

  /** The size of each file in a folder, however deep, by its path from there. */
  async sizesIn(folder: string): Promise<Map<string, number>> {
    const sizes = new Map<string, number>();
    const names = await fs.readdir(this.at(folder), { recursive: true }).catch(unlessMissing);
    for (const name of names ?? []) {
      const stats = await fs.stat(path.join(this.at(folder), name)).catch(unlessMissing);
      if (stats?.isFile()) sizes.set(name.replaceAll(path.sep, '/'), stats.size);
    }
    return sizes;
  }

  /** When this resolves, the whole file is on the disk. */
  write(file: string, content: Uint8Array | string): Promise<void> {
    return writeWholeAsync(this.at(file), content, this.at(DRAFTS));
  }

  remove(file: string): Promise<void> {
    return fs.rm(this.at(file), { force: true });
  }

  /** Removes what a killed server left half written. */
  removeDrafts(): Promise<void> {
    return fs.rm(this.at(DRAFTS), { recursive: true, force: true });
  }

  async readRecord<Schema extends v.GenericSchema>(
    file: string,
    schema: Schema,
  ): Promise<v.InferOutput<Schema> | undefined> {
    const bytes = await this.read(file);
    try {
      return bytes && parseJson(schema, decodeText(bytes));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${this.at(file)}: ${error.message} Nothing was changed.`);
    }
  }

  writeRecord(file: string, record: object): Promise<void> {
    return this.write(file, `${JSON.stringify(record, null, 2)}\n`);
  }

  private at(file: string): string {
    return path.join(this.root, file);
  }
}
