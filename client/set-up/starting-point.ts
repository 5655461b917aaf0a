import type { ReplyOf } from '../api.ts';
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

/** For coming back from Review: the server holds no names, pasted text or files to fill the form with. */
export const remembered = {
  patients: { picked: {}, cohort: null, sample: 40 } as ChosenPatients,
  pasted: [] as Pasted[],
  added: NOTHING_ADDED,
  /** The study that they went into. */
  study: '',
};
