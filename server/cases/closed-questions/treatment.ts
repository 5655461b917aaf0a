import { z } from 'zod';
import { endingOf } from '../../chart/timeline.ts';
import { unique } from '../../collections.ts';
import type { Builder } from '../references/builder.ts';
import { mentions } from '../words.ts';
import { admission } from './admission.ts';
import { ranked } from '../references/answers.ts';
import { stayDiagnosisSchema } from './diagnosis.ts';
import { drugIn, drugTermSchema, isAnyOf } from './drugs.ts';
import { isIn, isIncomplete, isOpen, ofType, shown } from '../entries.ts';

export const stayTreatmentSchema = stayDiagnosisSchema.pick({ k: true, cutAt: true }).extend({
  builder: z.literal('stay-treatment'),
  /** Classes and ingredients that are given whatever the illness. */
  routine: z.array(drugTermSchema).default([]),
  /** Where more classes were started, nearly any answer would be right. */
  atMost: z.int().positive(),
});

/** The classes that were started in the stay and still stood at discharge. */
export const stayTreatment: Builder<z.infer<typeof stayTreatmentSchema>> = (
  { k, cutAt, routine, atMost },
  view,
) => {
  if (isIncomplete(view, 'MedicationRequest')) return 'the medicine list is incomplete';
  const admitted = admission(view, cutAt);
  if (typeof admitted === 'string') return admitted;
  const { stay, history, arrival, asked } = admitted;
  const taken = shown(asked.view!, 'MedicationRequest')
    .filter(isOpen)
    .flatMap(({ name }) => drugIn(name).classes);
  return {
    ...asked,
    reference({ events }) {
      const left = endingOf(events.find(({ source }) => source === stay.source) ?? stay)?.known.at;
      if (left === undefined) return 'no discharge';
      const started = ofType(events, 'MedicationRequest')
        .filter(({ known }) => known.at >= arrival && known.at <= left)
        .filter((order) => !isIn(order, ['inpatient']) && (endingOf(order)?.happened.at ?? Infinity) > left)
        .map(({ name }) => drugIn(name))
        .filter((drug) => !isAnyOf(drug, routine));
      const accepted = unique(started.flatMap(({ classes }) => classes))
        .filter((each) => !taken.includes(each))
        .map(({ names, ingredients }) => unique([...names, ...ingredients]));
      if (accepted.length === 0) return 'the patient went home on no new class of drug';
      if (accepted.length > atMost) return 'too many classes of drug were started';
      return accepted.flat().some((name) => mentions(history.text, name))
        ? 'the note names the treatment before its assessment'
        : ranked(accepted, k);
    },
  };
};
