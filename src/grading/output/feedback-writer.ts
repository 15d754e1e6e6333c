import type { Mark } from '../marking/mark.ts';
import type { Materials } from '../marking/materials.ts';
import { feedbackPage, type Whole } from './feedback-page.tsx';

export interface FeedbackWriter {
  /** `save` gets the student's page, at the latest during `finish`. */
  write(whole: Whole, marks: Mark[], save: (page: string) => void): Promise<void>;
  finish(): Promise<void>;
}

export function createFeedbackWriter({ store }: Materials): FeedbackWriter {
  return {
    write: async (whole, marks, save) => save(feedbackPage(store, whole, marks)),
    finish: async () => {},
  };
}
