import { unique } from '../../collections.ts';
import { analyseAgreement } from '../agreement/agreement.ts';
import { isBaseline } from '../agreement/baseline-rules.ts';
import { disputes } from '../agreement/rater-figures.ts';
import { agreementOptions } from '../agreement/study-design.ts';
import { guidanceOf } from '../guidance/guidance.ts';
import { isAsked } from '../asked.ts';
import { leaderboardOf } from '../leaderboard/leaderboard.ts';
import { counted, labelled, whole } from '../plain-words.ts';
import type { Methods } from '../results/methods.ts';
import { ratingRows, type Scoresheet } from '../results/scoresheet.ts';
import { validityOf } from '../validity/validity.ts';
import { harmfulAnswers } from './harms.ts';
import { day } from './parts.tsx';

const UNRECORDED: Methods = { data: 'unknown', wasStopped: false, models: [], jurors: [] };

/** All that the report is written from, worked out as the screens work it out. */
export function dossierOf(sheet: Scoresheet, now: number) {
  const { ranked: scenarios, notLlms, items, matching, methods = UNRECORDED } = sheet;
  const input = { scenarios, notLlms, items };
  const agreement = analyseAgreement(ratingRows(sheet), agreementOptions(sheet));
  const block = agreement.composite ?? Object.values(agreement.criteria)[0];
  const isRule = (id: string): boolean => notLlms.includes(id) || isBaseline(id);
  const board = leaderboardOf(input);
  return {
    sheet,
    now,
    methods,
    board,
    guidance: guidanceOf(sheet, agreement, board),
    agreement,
    /** The overall agreement, once a clinician has rated. */
    rated: block && block.clinicians.items > 0 ? block : null,
    validity: matching && validityOf(input, matching),
    harms: harmfulAnswers(sheet, board),
    disputes: disputes(sheet),
    patients: unique(items.flatMap(({ patient }) => patient.split('+').filter(Boolean))).length,
    cases: unique(items.map((item) => item.case)).length,
    jurors: unique(sheet.verdicts.map(({ juror }) => juror)),
    isRule,
    nameOf: (model: string): string => labelled({ model, isLlm: !isRule(model) }),
  };
}

export type Dossier = ReturnType<typeof dossierOf>;

export function caseFlow({ sheet: { items, ranked }, methods, patients, cases, board }: Dossier): string {
  const drawn =
    methods.sampling && methods.sampling.offered > patients
      ? ` of ${whole(methods.sampling.offered)} available`
      : '';
  const statuses = (['failed', 'refused', 'truncated'] as const).map(
    (wanted) => `${whole(items.filter(({ status }) => status === wanted).length)} ${wanted}`,
  );
  const asked = items.filter(isAsked).length;
  const unasked = asked < items.length ? `; ${whole(items.length - asked)} more not applicable` : '';
  const source = patients > 0 ? `${counted(patients, 'patient')}${drawn}; ` : '';
  return `${source}${counted(cases, 'case')} in ${counted(ranked.length, 'scenario')}; ${counted(asked, 'answer')} asked of ${counted(board.models.length, 'model')} (${statuses.join(', ')})${unasked}.`;
}

export function runDates({ startedAt, finishedAt }: Methods): string | undefined {
  if (!startedAt) return undefined;
  return finishedAt
    ? `Run ${unique([startedAt, finishedAt].map(day)).join(' to ')}`
    : `Study begun ${day(startedAt)}`;
}

/** An invited rater's browser is never sent a model's name. The lead's is. */
export function leadNote({ sheet: { answers }, methods: { lead } }: Dossier): string | false {
  const own = answers.filter(({ rater }) => rater === lead);
  const unblinded = answers.filter((answer) => answer.unblinded).length;
  const later =
    unblinded > 0 ? ` Agreement leaves out ${counted(unblinded, 'screen')} rated after unblinding.` : '';
  return own.length + unblinded > 0 && `The study’s lead also rated, and was blinded on screen only.${later}`;
}
