import { UserError } from '../errors.ts';

export const MAX_PATIENTS = 5_000;

export const tooManyPatients = (): UserError =>
  new UserError('too-large', `There are over ${MAX_PATIENTS} patients.`, 'Give a smaller sample.');
