import type { ReplyOf } from '../api.ts';
import { queryClient } from '../queries.ts';
import type { Settings } from './more-settings.tsx';
import type { ChosenPatients } from './patient-picker.tsx';
import type { Pasted } from './scenario-picker.tsx';
import { NOTHING_ADDED } from './use-benchmarks.ts';

export type Choices = ReplyOf<'choices'>;

/** Built-ins until the lead names a model, so that no default sends text anywhere or costs money. */
export const defaults = ({ scenarios, baselines, ruleJurors }: Choices): Settings => ({
  scenarios: scenarios.filter(({ starter }) => starter).map(({ id }) => id),
  probes: [],
  checklists: false,
  models: baselines.slice(0, 2).map(({ id }) => id),
  jurors: ruleJurors.map(({ id }) => id),
  perPatient: 3,
  seed: 1,
  hours: 24,
  ratersPerItem: 3,
  margin: 0.1,
});

const BLANK = {
  patients: { picked: {}, cohort: null, sample: 40 } as ChosenPatients,
  pasted: [] as Pasted[],
  added: NOTHING_ADDED,
  /** The study that they went into. */
  study: '',
};

// Held with the server's replies, which all go at sign-out and when a study is ended.
const KEY = ['remembered'];

/** For coming back from Review: the server holds no names, pasted text or files to fill the form with. */
export const recall = (): typeof BLANK => queryClient.getQueryData(KEY) ?? BLANK;

export function remember(changes: Partial<typeof BLANK>): void {
  queryClient.setQueryDefaults(KEY, { gcTime: Infinity, structuralSharing: false });
  queryClient.setQueryData(KEY, { ...recall(), ...changes });
}

/** Once a study runs there is no way back to its form, and the files must not outlast it. */
export const forgetFiles = (): void => remember({ added: NOTHING_ADDED });
