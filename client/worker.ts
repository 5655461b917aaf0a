import { expose } from 'comlink';
import { config } from 'zod/v4/core';
import { analyseAgreement } from '../server/report/agreement/agreement.ts';
import { leaderboardOf } from '../server/report/leaderboard/leaderboard.ts';
import type { Choices } from '../server/report/sheets/choices.ts';
import type { NamePair } from '../server/report/validity/names.ts';
import type { ResultSet } from '../server/report/validity/sets.ts';
import { validityOf } from '../server/report/validity/validity.ts';
import { lock, unlock } from './files/lock.ts';

function withoutEval(): void {
  // Before any schema is built: otherwise zod tries `new Function`, which the content security policy reports.
  config({ jitless: true });
}

async function previewFiles(files: File[], choices: Choices) {
  withoutEval();
  return (await import('../server/report/sheets/preview.ts')).previewFiles(files, choices);
}

async function compareWithFiles(study: ResultSet, files: File[], same: NamePair[]) {
  withoutEval();
  return (await import('../server/report/validity/upload.ts')).compareWithFiles(study, files, same);
}

const reportCode = () => import('../server/report/committee/index.ts');
const preloadReport = (): Promise<void> => reportCode().then(() => {});

type Report = Awaited<ReturnType<typeof reportCode>>['committeeReport'];

const committeeReport = async (...input: Parameters<Report>): Promise<string> =>
  (await reportCode()).committeeReport(...input);

const jobs = {
  analyseAgreement,
  committeeReport,
  compareWithFiles,
  leaderboardOf,
  lock,
  preloadReport,
  previewFiles,
  unlock,
  validityOf,
};
export type Jobs = typeof jobs;

expose(jobs);
