import { array, literal, object, z } from 'zod';
import { metricIds } from '../../cases/metric-ids.ts';
import { probeKinds } from '../../cases/probes/kinds.ts';
import { probeMeasures, type MeasureId } from '../probes/measures.ts';

const [text, number, flag] = [z.string(), z.number(), z.boolean()];
const maybe = number.nullable();
const bounds = { lower: maybe, upper: maybe, reason: text.nullable() };
const estimate = object({ estimate: maybe, ...bounds });
const share = estimate.extend({ count: number, of: number });
const label = literal('these charts only').nullable();
const tried = { cases: number, missing: number };
const numbers = <Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, number])) as Record<Name, z.ZodNumber>;

const summaryRow = object({
  scenario: text,
  model: text,
  metric: z.enum(metricIds),
  scale: object(numbers('min', 'max')),
  mean: maybe,
  ...bounds,
  label,
  shared: object({ n: number, mean: maybe }),
  ...numbers('n', 'missing', 'patients', 'refused', 'truncated', 'failed', 'unparsed', 'missingVerdicts'),
  notApplicable: number.default(0),
});

const probeRow = object({
  model: text,
  probe: z.enum(probeKinds.map(({ id }) => id)),
  variant: text.nullable(),
  measure: z.enum(Object.keys(probeMeasures) as MeasureId[]),
  ...numbers('pairs', 'missing', 'patients'),
  twin: maybe,
  control: maybe,
  against: text,
  difference: estimate,
  effect: literal(['clear', 'possible']).nullable(),
  label,
});

const subgroupRow = object({
  attribute: literal(['age', 'sex', 'race', 'language']),
  group: text.nullable(),
  patients: maybe,
  model: text,
  score: estimate,
  gap: estimate,
});

const jurorAudit = object({
  id: text,
  isLlm: flag,
  wasShownReference: flag,
  detection: share,
  falseAlarms: share,
  rerunChanged: share,
  plants: array(
    object({ id: text, label: text, ...tried, detection: share, named: share, falseAlarms: share }),
  ),
  controls: array(
    object({
      id: text,
      label: text,
      ...tried,
      change: estimate,
      byCriterion: z.record(text, estimate),
      raised: share,
      raisedOfMoved: share,
    }),
  ),
  position: object({ ...tried, flips: share, firstWins: share }).nullable(),
});

/** What was worked out when a file was saved, from outputs and charts that a report does not have. */
export const figuresSchema = object({
  summary: array(summaryRow),
  probes: array(probeRow).default([]),
  subgroups: array(subgroupRow).optional(),
  audit: object({
    ...numbers('cases', 'patients', 'planned', 'missing'),
    faults: array(object({ cause: text, calls: number })),
    stopped: text.nullable(),
    notes: array(text),
    jurors: array(jurorAudit),
  }).nullish(),
});
