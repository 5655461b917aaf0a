import { createHash } from 'node:crypto';
import { uniqBy } from 'es-toolkit';
import type { ChartEvent } from '../../chart/timeline.ts';
import { drugName } from '../closed-questions/drugs.ts';
import { ofType } from '../entries.ts';
import { spaced } from '../words.ts';
import { diagnosisNamed } from './diagnoses.ts';
import type { Exam } from './exam.ts';
import { testOf } from './findings.ts';

function namesOf(event: ChartEvent): string[] {
  if (event.type === 'Condition') return diagnosisNamed(event.name).tells;
  if (event.type === 'Observation') return testOf(event)?.names ?? [event.name];
  return [drugName(event)];
}

/** The distinct problems, drugs, allergens and tests among some entries, each with its names. */
export function conceptsIn(events: ChartEvent[]): string[][] {
  const clinical = ofType(events, 'Condition', 'MedicationRequest', 'AllergyIntolerance', 'Observation');
  return uniqBy(uniqBy(clinical, ({ name }) => name).map(namesOf), ([first]) => first);
}

/** `texts` are the exam's items as `spaced` gives them. No name is kept, since the chart may not be. */
export function countConcepts({ concepts }: Exam, texts: string[], events: ChartEvent[]): void {
  for (const names of conceptsIn(events)) {
    const wordings = names.map(spaced);
    const hash = createHash('sha256')
      .update(wordings[0] ?? '')
      .digest('base64url')
      .slice(0, 8);
    concepts[hash] ??= texts.filter((text) => wordings.some((each) => text.includes(each))).length;
  }
}
