import { unique } from '../../collections.ts';
import type { Agreement, AgreementBlock, JuryAgreement } from '../../report/agreement/agreement.ts';
import type { PreferenceAnalysis } from '../../report/agreement/preferences.ts';
import {
  agreementBasis,
  agreementFigures,
  describeAgreement,
  ICC_KEY,
  missedFailuresText,
  verdictAnswer,
} from '../../report/agreement/words.ts';
import { counted, percent, shown } from '../../report/plain-words.ts';
import type { Estimate } from '../../stats/estimate.ts';
import { table } from '../terminal.ts';
import { interval, paragraph, withInterval } from './figures.ts';

const KEY = `${ICC_KEY} Add --json for every figure, also by scenario, model, juror and rater.`;

export function agreementText({ criteria, composite, acrossModels }: Agreement): string {
  const named = Object.entries(criteria);
  if (composite?.clinicians.items === 0 && named.some(([, { clinicians }]) => clinicians.items > 0)) {
    return [
      paragraph('No clinician scored one item on every criterion, so there is no overall figure or verdict.'),
      ...(composite.warning ? [paragraph(composite.warning)] : []),
      ...caveats(composite),
      byCriterion(named),
      paragraph(KEY),
    ].join('\n');
  }
  const [title, main] = composite
    ? [`Overall (the mean of ${named.map(([name]) => name).join(', ')})`, composite]
    : named[0]!;
  return [
    main.jury ? verdict(main.jury, main.warning) : main.warning && paragraph(main.warning),
    ...caveats(main),
    paragraph(`${title}: ${agreementBasis(main)}.`) +
      paragraph(`${describeAgreement(main)} ${missedFailuresText(main)}`.trim()),
    details(agreementFigures(main, acrossModels?.within)),
    composite && byCriterion(named),
    paragraph(KEY),
  ]
    .filter(Boolean)
    .join('\n');
}

const caveats = (block: AgreementBlock): string[] =>
  block.caveats.map(({ label, text }) => paragraph(`Note (${label}): ${text}`));

const verdict = ({ verdict, verdictReason, isProvisional }: JuryAgreement, warning: string | null): string =>
  paragraph(`Can the jury stand in for a clinician? ${verdictAnswer(verdict)}`) +
  (warning ? paragraph(warning) : '') +
  (isProvisional ? paragraph('This is provisional until the planned ratings are in.') : '') +
  paragraph(verdictReason);

function details(sections: ReturnType<typeof agreementFigures>): string {
  const reasons = unique(
    Object.values(sections).flatMap((lines) => lines.flatMap(([, { reason }]) => reason ?? [])),
  );
  const rows = Object.entries(sections).flatMap(([heading, lines]) => [
    [heading, '', ''],
    ...lines.map(([label, value]) => [
      `- ${label}`,
      shown(value.estimate),
      `${interval(value)} ${value.reason ? `[${reasons.indexOf(value.reason) + 1}]` : ''}`.trim(),
    ]),
  ]);
  return (
    table(['', 'Estimate', '95% interval'], rows) +
    reasons.map((reason, index) => paragraph(`[${index + 1}] ${reason}`)).join('')
  );
}

function byCriterion(named: [string, AgreementBlock][]): string {
  const hasJury = named.some(([, { jury }]) => jury);
  const columns = <T>(cells: T[]): T[] => (hasJury ? cells : cells.slice(0, 2));
  return table(
    columns(['By criterion, ICC(2,1)', 'Among clinicians', 'Jury with clinicians', 'Verdict']),
    named.map(([name, { clinicians, jury }]) =>
      columns([
        name,
        withInterval(clinicians.icc['ICC(2,1)']),
        withInterval(jury?.icc['ICC(2,1)']),
        jury?.verdict ?? 'none',
      ]),
    ),
  );
}

export function preferencesText(result: PreferenceAnalysis): string {
  const { comparisons, raters, tallies, davidson, halfWin, reason, position } = result;
  const ranking = davidson ?? halfWin;
  const tallyOf = new Map(tallies.map((tally) => [tally.model, tally]));
  const models: { model: string; strength?: Estimate }[] = ranking?.models ?? tallies;
  const { estimate, lower, upper } = position.shareFirst;
  return [
    paragraph(
      `Which model do raters prefer? ${counted(comparisons, 'comparison')} by ${counted(raters, 'rater')}.`,
    ),
    reason && paragraph(halfWin ? `${reason} A tie is counted here as half a win each.` : reason),
    table(
      ['Model', 'Strength (95% interval)', 'Won', 'Tied', 'Lost'],
      models.map(({ model, strength }) => {
        const { wins, ties, losses } = tallyOf.get(model)!;
        return [model, withInterval(strength), ...[wins, ties, losses].map(String)];
      }),
    ),
    estimate !== null &&
      paragraph(
        `Ties aside, the answer shown first won ${percent(estimate)} of the time (95% interval ${percent(lower)} to ${percent(upper)}).` +
          (position.logOdds
            ? ` Allowing for which models were first, that place adds ${withInterval(position.logOdds)} to a strength.`
            : ''),
      ),
    ranking &&
      paragraph(
        'Strengths are Bradley-Terry log odds, centred on 0: a lead of 0.70 is two wins for each loss.',
      ),
  ]
    .filter(Boolean)
    .join('\n');
}
