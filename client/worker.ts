import { expose } from 'comlink';
import { config } from 'zod/v4/core';
import { analyseAgreement } from '../server/report/agreement.ts';
import { leaderboardOf } from '../server/report/leaderboard.ts';
import type { Choices } from '../server/report/sheets/choices.ts';
import { lock, unlock } from './files/lock.ts';

async function previewFiles(files: File[], choices: Choices) {
  // Before any schema is built: otherwise zod tries `new Function`, which the content security policy reports.
  config({ jitless: true });
  return (await import('../server/report/sheets/preview.ts')).previewFiles(files, choices);
}

const jobs = { analyseAgreement, leaderboardOf, lock, previewFiles, unlock };
export type Jobs = typeof jobs;

expose(jobs);
