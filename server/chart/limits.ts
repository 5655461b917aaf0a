import { UserError } from '../errors.ts';

export const MAX_PATIENTS = 5_000;

export const tooManyPatients = (): UserError =>
  new UserError('too-large', `There are over ${MAX_PATIENTS} patients.`, 'Give a smaller sample.');

/** Of the declared types. */
export const MAX_RESOURCES = 200_000;

export const tooManyResources = (): UserError =>
  new UserError(
    'too-large',
    `A chart has over ${MAX_RESOURCES} resources.`,
    'Choose fewer scenarios, or leave that patient out.',
  );
