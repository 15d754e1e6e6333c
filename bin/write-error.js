// Plain JavaScript, because `init` runs where no package is installed.
import { constants } from 'node:os';

const MAKE_ROOM = 'Delete something that you do not need, then try again.';

/**
 * @param {string} file
 * @param {NodeJS.ErrnoException} error
 * @returns {string}
 */
function explain(file, { code, errno, message }) {
  // Node has no name for a quota's error, only the system's number.
  switch (errno === -constants.errno.EDQUOT ? 'EDQUOT' : code) {
    case 'ENOSPC':
      return `There is no room for ${file}: the disk is full. ${MAKE_ROOM}`;
    case 'EDQUOT':
      return `There is no room for ${file}: your share of the disk is full. ${MAKE_ROOM}`;
    case 'EFBIG':
      return `There is no room for ${file}: this disk or account allows no file so large.`;
    case 'EROFS':
      return `${file} cannot be written: the disk is read-only. Work in a folder on another disk.`;
    case 'EACCES':
    case 'EPERM':
    case 'EBUSY':
      return `${file} cannot be written: it is open in another program, or you are not allowed to change it.`;
    case 'EISDIR':
      return `${file} cannot be written: a folder has that name. Move the folder, then try again.`;
    default:
      return `${file} cannot be written: ${message}`;
  }
}

/**
 * A failed write's error, in words for a beginner. It keeps the system's `code` and `syscall`.
 * @param {string} file
 * @param {unknown} cause
 * @returns {NodeJS.ErrnoException}
 */
export function writeError(file, cause) {
  const error = /** @type {NodeJS.ErrnoException} */ (cause);
  const { code, syscall } = error;
  return Object.assign(new Error(explain(file, error), { cause }), { code, syscall });
}
