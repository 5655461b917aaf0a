/** The scenario of an exam's own items. */
export const EXAM = 'exam';
/** The scenario of the same questions, asked of charts. */
export const EXAM_ON_CHARTS = 'exam-chart';
/** Stands for the bundled exam where a file could be named. */
export const SAMPLE = 'sample';

export const examCaseId = (item: number): string => `${EXAM}-q${item + 1}`;
export const chartCaseId = (item: number, patient: string): string =>
  `${EXAM_ON_CHARTS}-q${item + 1}-${patient}`;
