import { expose } from 'comlink';
import { analyseAgreement } from '../server/report/agreement.ts';
import { lock, unlock } from './files/lock.ts';

const jobs = { analyseAgreement, lock, unlock };
export type Jobs = typeof jobs;

expose(jobs);
