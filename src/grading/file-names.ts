// The names of what lies in the folder of grades. docs/grading.md says what each file is.
export const GRADES = 'grades.csv';
export const REPORT = 'report.html';
export const FEEDBACK = 'feedback';
export const SIMILAR = 'similar.csv';
export const UPLOAD = 'upload.csv';
export const FEEDBACK_ZIP = 'feedback.zip';
export const TO_COPY = 'marks-to-copy.csv';
export const OVERRIDES = 'overrides.csv';
export const WHO_IS_WHO = 'who-is-who.csv';
export const MARKED_WORK = 'marked-work.json';
