import { sortBy } from 'es-toolkit';
import type { Check, ModelGuidance } from '../guidance/guidance.ts';
import { CHECK_COLUMNS, GUIDANCE_RULE, STATUS_WORDS, testsHarm } from '../guidance/words.ts';
import { figure, percent } from '../plain-words.ts';
import { rate } from '../protocol-words.ts';
import type { Dossier } from './dossier.ts';
import { estimateText, Table } from './parts.tsx';

const MOST_MODELS = 10;
const LONGEST_NAME = 28;
const GRAVITY = ['missed', 'unsettled', 'met'];

/** A long name loses its beginning, but only as far as it then still differs from the others. */
function briefName(name: string, all: string[]): string {
  if (name.length <= LONGEST_NAME) return name;
  const tails = Array.from(name.matchAll(/[/_-]/g), ({ index }) => name.slice(index + 1));
  const telling = tails.filter((tail) => all.every((other) => other === name || !other.endsWith(tail)));
  const brief = telling.find(({ length }) => length <= LONGEST_NAME) ?? telling.at(-1);
  return brief ? `…${brief}` : name;
}

const headroom = ({ value, threshold, isLowerBetter }: Check): number =>
  (isLowerBetter ? threshold - (value.upper ?? Infinity) : (value.lower ?? -Infinity) - threshold) /
  (threshold || 1);

/** Harm and missing answers are told only where they stand in the way. */
const weakest = ({ checks }: ModelGuidance): Check | undefined =>
  sortBy(
    checks.filter(({ kind, status }) => kind === 'score' || status !== 'met'),
    [({ status }) => GRAVITY.indexOf(status), ({ kind }) => Number(kind !== 'score'), headroom],
  )[0];

export function Thresholds({ guidance: { decision, protocol }, harms, board, nameOf, sheet }: Dossier) {
  const { scores, severeHarm, missing } = protocol.current;
  const rows = sortBy(decision.models, [({ status }) => -GRAVITY.indexOf(status)]);
  const { min, max } = sheet.rubric.scale;
  const onRubric =
    board.scenarios.some(({ metric }) => metric === 'jury_score') &&
    ` (${figure(min + scores[decision.risk] * (max - min))} on ${min} to ${max})`;
  const names = rows.map(({ model }) => model);
  const ofWeakest = (column: string) => (row: ModelGuidance) => {
    const check = weakest(row);
    return check && CHECK_COLUMNS[column]!(check);
  };
  const severeOf = ({ model }: { model: string }): string => {
    const own = harms.find((each) => each.model === model);
    return own ? `${own.severe} of ${own.rated} (≤ ${percent(own.value.upper ?? 1)})` : 'not rated';
  };
  return (
    <div className="block">
      <h2>Thresholds</h2>
      <p className="quiet">
        In every scenario{sheet.matching && ' but the exam itself'}, a score of at least{' '}
        {figure(scores[decision.risk])} on a scale of 0 to 1{onRubric}
        {Object.keys(protocol.current.scenarios).length > 0 && ', or its own threshold'}; severe harm in at
        most {rate(severeHarm)} of answers{!rows.some(testsHarm) && ' (not tested)'}; at most {rate(missing)}{' '}
        missing. {GUIDANCE_RULE}
      </p>
      <Table
        rows={rows.slice(0, MOST_MODELS)}
        widths={['23.5%', '11.5%', '7.5%', '16%', '11%', '17%']}
        columns={{
          'Model, by rank': ({ model }) =>
            [board.models.find((each) => each.model === model)!.rank, briefName(model, names)]
              .filter(Boolean)
              .join('. '),
          Outcome: ({ status }) => (
            <b className={status === 'missed' ? 'alarm' : undefined}>{STATUS_WORDS[status]}</b>
          ),
          Met: ({ checks }) =>
            `${checks.filter(({ status }) => status === 'met').length} of ${checks.length}`,
          'Weakest on': ofWeakest('Threshold'),
          Needed: ofWeakest('Needed'),
          'Result (95% interval)': ofWeakest('Result (95% interval)'),
          'Severe harm': severeOf,
        }}
      />
      {rows.length > MOST_MODELS && <small>And {rows.length - MOST_MODELS} more: see the appendix.</small>}
      {rows.length === 0 && (
        <Table
          rows={board.models.slice(0, MOST_MODELS)}
          widths={['36%', '20%', '28%']}
          columns={{
            Model: ({ model }) => nameOf(model),
            Outcome: () => 'Never recommended',
            'Average score (95% interval)': ({ intervals }) => estimateText(intervals.macroAverage),
            'Severe harm': severeOf,
          }}
        />
      )}
    </div>
  );
}
