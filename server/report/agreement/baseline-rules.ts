import type { RatingRow } from '../ratings/rating-row.ts';
import type { Caveat } from './types.ts';

export const isBaseline = (id: string | undefined): boolean => /^baseline\//i.test(id ?? '');

export interface Admitted {
  rows: RatingRow[];
  /** Those of rule-based jurors that `rows` leaves out. */
  ruleRows: RatingRow[];
  /** Every item is a baseline's. */
  demonstration: boolean;
  /** Every juror is a rule. */
  ruleBased: boolean;
  caveats: Caveat[];
}

/** Easy items manufacture agreement and a rule is no LLM, so neither is mixed with the real thing. */
export function admitted(all: RatingRow[]): Admitted {
  const ofRealModels = all.filter(({ model }) => !isBaseline(model));
  const demonstration = all.length > 0 && ofRealModels.length === 0;
  const ofItems = demonstration ? all : ofRealModels;

  const isRule = ({ role, rater }: RatingRow): boolean => role === 'jury' && isBaseline(rater);
  const withoutRules = ofItems.filter((row) => !isRule(row));
  const hasRules = withoutRules.length < ofItems.length;
  const ruleBased = hasRules && !withoutRules.some(({ role }) => role === 'jury');

  const caveats: [applies: boolean, label: Caveat['label'], text: string][] = [
    [
      demonstration,
      'demonstration',
      'Every answer came from a built-in baseline, not an LLM, so these figures only show how the method works.',
    ],
    [ruleBased, 'not an LLM', 'The jurors are fixed rules, so these figures say nothing about an LLM jury.'],
    [
      ofItems.length < all.length,
      'baselines left out',
      'Answers from built-in baselines are in no figure, because easy items inflate agreement.',
    ],
    [
      hasRules && !ruleBased,
      'rules left out',
      'The jury here is the LLM jurors alone, without the rule-based ones.',
    ],
  ];
  return {
    rows: ruleBased ? ofItems : withoutRules,
    ruleRows: ruleBased ? [] : ofItems.filter(isRule),
    demonstration,
    ruleBased,
    caveats: caveats.filter(([applies]) => applies).map(([, label, text]) => ({ label, text })),
  };
}
