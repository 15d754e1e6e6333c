import type { Settings } from '../../course/settings.ts';
import { tracks } from '../../course/tracks.ts';
import type { Work } from '../../course/work.ts';

/** A stretch of the path: one of the course's lessons, or a game's steps that are in no lesson. */
export interface Group {
  title: string;
  isLesson: boolean;
  work: Work[];
}

export function groupsOf(path: Work[], { lessons }: Settings): Group[] {
  const lessonOf = (work: Work): unknown =>
    lessons.find(({ steps }) => steps.includes((work.leadsTo ?? work).id));
  return [
    ...lessons.map((lesson) => ({
      title: lesson.title,
      isLesson: true,
      work: path.filter((it) => lessonOf(it) === lesson),
    })),
    ...tracks.map((track) => ({
      title: lessons.length > 0 ? `More ${track.title}` : track.title,
      isLesson: false,
      work: path.filter((it) => it.track === track && !lessonOf(it)),
    })),
  ].filter(({ work }) => work.length > 0);
}
