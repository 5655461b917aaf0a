import { z } from 'zod';
import { whenOver } from '../time.ts';
import type { Change } from '../timeline.ts';
import { REMARKS } from '../wording.ts';
import {
  bareCodes,
  codesOf,
  concept,
  joined,
  list,
  maybe,
  nameOf,
  oneLine,
  period,
  reference,
  string,
  time,
} from '../datatypes.ts';
import { defineReader, ended, endOfVisit } from './reader.ts';

const problem = z.object({
  code: maybe(concept),
  verificationStatus: maybe(concept),
  onsetDateTime: time,
  onsetPeriod: period,
  recordedDate: time,
});

const onsetOf = (resource: z.infer<typeof problem>) => resource.onsetDateTime ?? resource.onsetPeriod?.start;

const verification = ({ verificationStatus }: z.infer<typeof problem>) => bareCodes(verificationStatus);

export const condition = defineReader({
  schema: problem.extend({
    category: list(concept),
    abatementDateTime: time,
    abatementPeriod: period,
    encounter: maybe(reference),
  }),
  coded: ({ category, code }) => ({ categories: bareCodes(...category), codes: codesOf(code) }),
  statuses: verification,
  refersTo: (resource) =>
    (resource.recordedDate ?? onsetOf(resource)) ? [] : [resource.encounter?.reference],
  read(resource, lookup) {
    const name = nameOf(resource.code) ?? 'Problem (name not available)';
    // Billing diagnoses have no date, and are coded after discharge.
    const happened =
      onsetOf(resource) ?? resource.recordedDate ?? endOfVisit(resource.encounter, lookup) ?? 'undated';
    if (typeof happened === 'string') return happened;
    return {
      name,
      happened,
      text: (onsetOf(resource) ?? resource.recordedDate) ? undefined : REMARKS.billed,
      // An onset can be backdated.
      known: whenOver(happened, resource.recordedDate),
      changes: ended(resource.abatementDateTime ?? resource.abatementPeriod?.end),
    };
  },
});

export const allergyIntolerance = defineReader({
  schema: problem.extend({
    type: string,
    category: list(z.string().nullable()),
    criticality: string,
    reaction: list(
      z.object({ manifestation: list(concept), description: string, severity: string, onset: time }),
    ),
  }),
  coded: ({ category, code }) => ({
    categories: category.filter((name) => name !== null),
    codes: codesOf(code),
  }),
  statuses: verification,
  read(resource) {
    const happened = resource.recordedDate ?? onsetOf(resource);
    if (!happened) return 'undated';
    const changes = resource.reaction.flatMap(({ manifestation, description, severity, onset }): Change[] => {
      const signs = joined(manifestation.map(nameOf)) ?? description;
      if (!signs) return [];
      const text = oneLine(`${signs}${severity ? ` (${severity})` : ''}`);
      return [{ kind: 'remark', happened: onset ?? happened, known: whenOver(happened, onset), text }];
    });
    return {
      name: nameOf(resource.code) ?? 'Unnamed substance',
      happened,
      known: whenOver(happened, onsetOf(resource)),
      text: joined([
        resource.type === 'intolerance' && 'intolerance',
        resource.criticality === 'high' && REMARKS.highRisk,
      ]),
      changes,
    };
  },
});
