// What the names in a course site's download say. docs/course-sites.md gives the source of each.

export type SiteName = 'Canvas' | 'Moodle' | 'Blackboard' | 'Brightspace';

/** Who sent a file or a folder, by the site's own account. */
export interface Sender {
  site: SiteName;
  id: string;
  /** As readable as the site makes it. */
  label: string;
  isLate?: boolean;
  /** When it was sent, as the name has it. */
  sentAt?: string;
  /** Higher for a later upload. `NaN` if that cannot be told. */
  order: number;
  /** True of what the site itself adds, and of text typed into a box. */
  isNoWork?: boolean;
  /** The name that the site's bulk upload wants for this student's feedback. */
  feedback?: string;
  /** What the student called the file. */
  original?: string;
}

function canvas(name: string): Sender | undefined {
  const found =
    /^(?<start>(?<late>LATE_)?anon_(?<id>[A-Za-z\d]{4,8}))_(?<rest>\d+_.+|(?:text|link)\.html)$/.exec(
      name,
    ) ??
    /^(?<start>(?<person>[^\s.A-Z]*?)_(?<late>LATE_)?(?<id>\d+))_(?<rest>\d+_.+|(?:text|link)\.html)$/.exec(
      name,
    ) ??
    /^(?<start>(?<person>[^_]+)_(?<late>LATE_)?(?<id>\d+))_(?<rest>\d+_.+)$/.exec(name);
  if (!found?.groups) return undefined;
  const { start, person = 'anon', late, id, rest } = found.groups;
  const [, file, original] = /^(\d+)_(.+)$/.exec(rest) ?? [];
  const feedback = file && `${start}_${file}_feedback.html`;
  return {
    site: 'Canvas',
    id,
    label: `${person}_${id}`,
    isLate: Boolean(late),
    order: Number(file),
    isNoWork: !file,
    feedback,
    original,
  };
}

function moodle(name: string): Sender | undefined {
  const [, person, id, plugin] =
    /^(.*?)_(\d+)_assign(submission_[a-z]+|feedback_[a-z]+)(?:_|$)/.exec(name) ?? [];
  if (!id) return undefined;
  // Moodle splits this name at its underscores.
  const label = person.replaceAll('_', ' ');
  const feedback = `${label}_${id}_assignsubmission_file/feedback.html`;
  return {
    site: 'Moodle',
    id,
    label,
    order: NaN,
    isNoWork: plugin !== 'submission_file',
    feedback,
  };
}

function blackboard(name: string): Sender | undefined {
  const [, id, date, time, rest] =
    /^.+_([^_]+)_attempt_(\d{4}-\d\d-\d\d)((?:-\d\d){2,3})?(\.txt|_.+|)$/.exec(name) ?? [];
  if (!id) return undefined;
  const sentAt = `${date} ${(time ?? '').slice(1).replaceAll('-', ':')}`.trim();
  const order = Number(sentAt.replaceAll(/\D/g, '').padEnd(14, '0'));
  return { site: 'Blackboard', id, label: id, sentAt, order, isNoWork: rest === '.txt' };
}

function brightspace(name: string): Sender | undefined {
  const [, id, label, sentAt] =
    /^(\d+)-\d+ ?- (.+?) ?- ([^-]*?\b20\d\d\b[^-]*?)(?: - .+)?$/.exec(name) ?? [];
  if (!id) return undefined;
  const order = Date.parse(
    sentAt.replace(/ (\d\d?)[_:]?(\d\d)( [AP]M)?$/i, ' $1:$2$3').replace(/\.zip$/i, ''),
  );
  return { site: 'Brightspace', id, label, sentAt, order };
}

/** `undefined` for a name that no site made. */
export function senderOf(name: string): Sender | undefined {
  return moodle(name) ?? blackboard(name) ?? brightspace(name) ?? canvas(name);
}

/** The same for all that one student sent. Canvas's pattern is loose, so its name must agree too. */
export const keyOf = ({ site, id, label }: Sender): string =>
  `${site}/${site === 'Canvas' ? label : id}`;

/**
 * Blackboard joins a title and a username with an underscore, and both may hold more. The title is
 * what all of a download's names begin with, so the rest is the username.
 */
export function withWholeUsernames(
  names: string[],
  senders: (Sender | undefined)[],
): (Sender | undefined)[] {
  const starts = names.map((name, at) =>
    senders[at]?.site === 'Blackboard'
      ? name.replace(/_attempt_\d{4}-.*/s, '').split('_')
      : undefined,
  );
  const all = starts.filter((it) => it !== undefined);
  const shared = all[0]?.findIndex((word, at) =>
    all.some((it) => it[at] !== word || at === it.length - 1),
  );
  return senders.map((sender, at) => {
    const id = shared > 0 ? starts[at]?.slice(shared).join('_') : undefined;
    return sender && id ? { ...sender, id, label: id } : sender;
  });
}
