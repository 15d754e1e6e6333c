// The server's side of the page's store: it tells of changes on disk, and writes what is typed.
import { isUtf8 } from 'node:buffer';
import { disk } from '../node/disk.ts';
import { ROOT } from '../node/project.ts';
import { watchFiles } from '../node/watch-files.ts';
import { LARGEST_EXERCISE } from '../workspace/files.ts';
import type { DiskEvent, DiskFiles, DiskWrite } from '../workspace/protocol.ts';
import { filesMatching } from './course-files.ts';

const PATTERNS = [
  'exercises/*/*',
  'exercises/*.ts',
  '.backups/v1/*/*/*.ts',
  '.cache/hints-v1/*',
  'workshop.json',
];

function contentOf(file: string): DiskFiles[string] {
  const size = disk.sizeOf(file);
  if (size === undefined) return null;
  return size > LARGEST_EXERCISE ? size : Buffer.from(disk.read(file) ?? []).toString('base64');
}

export class StudentFiles {
  /** As the pages were last told. */
  readonly files: DiskFiles = {};
  private readonly tell: (event: Omit<DiskEvent, 'build' | 'at'>) => void;

  constructor(tell: StudentFiles['tell']) {
    this.tell = tell;
  }

  watch(): void {
    this.refresh();
    watchFiles(
      ROOT,
      () => PATTERNS.flatMap(filesMatching),
      (file) => this.look(file),
    );
  }

  refresh(): DiskFiles {
    for (const file of [...Object.keys(this.files), ...PATTERNS.flatMap(filesMatching)])
      this.look(file);
    return this.files;
  }

  /** False if the file is not what the page meant to replace. */
  write({ file, content, base }: DiskWrite): boolean {
    this.look(file);
    const now = contentOf(file);
    if (now === content) return true;
    if (file.startsWith('.backups/') && now !== null) {
      // The terminal has taken this number. A backup is never replaced.
      const next = file.replace(/\d+(?=\.ts$)/, (it) => String(Number(it) + 1).padStart(3, '0'));
      return this.write({ file: next, content, base: null });
    }
    if (now !== base && now !== null) return false;
    if (typeof now === 'number') throw new Error(`${file} is too large to back up. Move it first.`);
    if (file.startsWith('exercises/') && now && !isUtf8(Buffer.from(now, 'base64'))) {
      // The page writes UTF-8, and may not have been able to read every letter of the old file.
      const backup = file.replace(/^exercises(.*)\.ts$/, '.backups/v1$1/001.ts');
      this.write({ file: backup, content: now, base: null });
    }
    disk.write(file, Buffer.from(content, 'base64'));
    this.look(file, true);
    return true;
  }

  private look(file: string, isByPage = false): void {
    let content: DiskFiles[string];
    try {
      content = contentOf(file);
    } catch {
      // It is a folder, or an editor holds it just now. The next look may do better.
      return;
    }
    if (content === (this.files[file] ?? null)) return;
    this.files[file] = content;
    this.tell({ files: { [file]: content }, isByPage });
  }
}
