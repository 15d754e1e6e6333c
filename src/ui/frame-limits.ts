// A site that shows the page in a frame can forbid it things, and the browser does not tell the page.

/** `unknown` is a frame that has limits, where the page may not read what they are. */
type Permission = 'allowed' | 'blocked' | 'unknown';

function isSandboxed(): boolean {
  try {
    // Every sandbox forbids this, whatever else it allows.
    Object.assign(document, { domain: document.domain });
    return false;
  } catch {
    return true;
  }
}

/** The name of the frame in which the teacher's page shows a student's page. That frame has no limits. */
export const TEACHERS_FRAME = 'snake-workshop-teacher';

function findDownloadPermission(): Permission {
  if (window.name === TEACHERS_FRAME) return 'allowed';
  // A server can put a page in a sandbox with no frame, and a frame passes its sandbox to a new tab.
  const hasLostOrigin = location.protocol.startsWith('http') && origin === 'null';
  if (self === top && !opener && !hasLostOrigin) return 'allowed';
  // Only a frame on the page's own site can be read.
  const frame = frameElement as HTMLIFrameElement | null;
  if (frame?.hasAttribute('sandbox') && !frame.sandbox.contains('allow-downloads'))
    return 'blocked';
  return (frame && parent === top) || !isSandboxed() ? 'allowed' : 'unknown';
}

let downloads: Permission | undefined;

export const downloadPermission = (): Permission => (downloads ??= findDownloadPermission());

export function allowsForms(): boolean {
  const form = document.body.appendChild(document.createElement('form'));
  let isSubmitted = false;
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    isSubmitted = true;
  });
  form.requestSubmit();
  form.remove();
  return isSubmitted;
}

export function allowsEval(): boolean {
  try {
    // oxlint-disable-next-line no-eval -- This is the trial of it.
    return globalThis.eval('true') as boolean;
  } catch {
    return false;
  }
}
