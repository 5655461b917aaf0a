import type { Amendment, ProtocolRecord, Risk } from '../study/protocol.ts';
import { counted, figure } from './plain-words.ts';

export const DEFAULTS_NOTE = 'Default thresholds are Chartjury’s own and have not been validated.';
export const SCORE_SCALE =
  'Scores run from 0, the worst on a metric’s scale, to 1, the best: 0.75 is 4 on a scale of 1 to 5.';

export const RISK_MEANINGS: Record<Risk, string> = {
  low: 'Low: unlikely to affect care',
  moderate: 'Moderate: could mislead care',
  high: 'High: diagnosis, drugs or urgency',
};

export const FIELD_LABELS: Record<string, string> = {
  use: 'Intended use',
  population: 'Population',
  risk: 'Risk class',
  'scores.low': 'Least score, low risk',
  'scores.moderate': 'Least score, moderate risk',
  'scores.high': 'Least score, high risk',
  severeHarm: 'Limit on severe harm',
  missing: 'Limit on missing answers',
  margin: 'Jury’s margin, in ICC',
};

/** To a tenth of a percent, since thresholds for harm are small. */
export const rate = (share: number): string => `${Number((100 * share).toFixed(1))}%`;

const utc = (at: number): string => `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

type Titles = Record<string, string>;

function labelOf(field: string, titles: Titles): string {
  const id = field.replace(/^scenarios\./, '');
  return id === field ? (FIELD_LABELS[field] ?? field) : `Threshold for ${titles[id] ?? id}`;
}

function valueOf(field: string, value: Amendment['to']): string {
  if (value === null) return 'the risk class’s';
  if (typeof value === 'string') return value || 'not stated';
  if (field === 'severeHarm' || field === 'missing') return rate(value);
  return Number(figure(value)) === value ? figure(value) : String(value);
}

/** The protocol as it stands, by label. Whatever nobody chose is marked as a default. */
export function protocolFacts(
  { current, defaults }: ProtocolRecord,
  titles: Titles = {},
): Record<string, string> {
  const fields: [string, Amendment['to'], Amendment['to']][] = [
    ['use', current.use, null],
    ['population', current.population, null],
    ['risk', current.risk, defaults.risk],
    ...(['low', 'moderate', 'high'] as const).map((risk): [string, number, number] => [
      `scores.${risk}`,
      current.scores[risk],
      defaults.scores[risk],
    ]),
    ...Object.entries(current.scenarios).map(([id, value]): [string, number, null] => [
      `scenarios.${id}`,
      value,
      null,
    ]),
    ...(['severeHarm', 'missing', 'margin'] as const).map((key): [string, number, number] => [
      key,
      current[key],
      defaults[key],
    ]),
  ];
  return Object.fromEntries(
    fields.map(([field, value, usual]) => [
      labelOf(field, titles),
      `${valueOf(field, value)}${value === usual ? ' (default)' : ''}`,
    ]),
  );
}

export function protocolStanding({ fixedAt, amendments }: ProtocolRecord): string {
  const fixed =
    fixedAt === null
      ? 'No protocol was fixed before the run.'
      : `Fixed on ${utc(fixedAt)}, before any output.`;
  return `${fixed} ${amendments.length > 0 ? `It has ${counted(amendments.length, 'later change')}.` : 'It has no later change.'}`;
}

export const amendmentColumns = (titles: Titles = {}): Record<string, (amendment: Amendment) => string> => ({
  When: ({ at }) => utc(at),
  Changed: ({ field }) => labelOf(field, titles),
  From: ({ field, from }) => valueOf(field, from),
  To: ({ field, to }) => valueOf(field, to),
  Reason: ({ reason }) => reason,
});
