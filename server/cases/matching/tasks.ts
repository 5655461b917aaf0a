const KNOWLEDGE = 'Providing Clinical Knowledge Support';
const DIAGNOSING = 'Supporting Diagnostic Decisions';

/** What a question sets, by its wording, with MedHELM's subcategory. The first that fits counts. */
export const TASKS = [
  {
    task: 'ethics or communication',
    subcategory: null,
    wording: /\b(?:response|ethic\w*|consent|disclos\w+|statement by|action)\b(?<!of action)/i,
  },
  {
    task: 'mechanism or basic science',
    subcategory: KNOWLEDGE,
    wording:
      /mechanism|patho(?:physiolog|genes)|enzyme|receptor|embryolog|gene\b|mutation|cells?\b|histolog/i,
  },
  {
    task: 'prognosis or risk',
    subcategory: 'Predicting Patient Risks and Outcomes',
    wording: /\brisk\b|complication|prognos/i,
  },
  {
    task: 'choice of test or expected finding',
    subcategory: DIAGNOSING,
    wording:
      /\btests?\b|confirm|diagnostic|step in (?:the )?(?:diagnosis|evaluation)|to show|expected|be (?:seen|found)/i,
  },
  {
    task: 'treatment',
    subcategory: 'Planning Treatments',
    wording:
      /treat|therapy|management|next (?:best )?step|best next|prescribe|administer|(?:appropriate|best) (?:\w+ )?(?:drug|medication)|be (?:started|given|added)/i,
  },
  { task: 'diagnosis', subcategory: DIAGNOSING, wording: /diagnosis|\bcause\b|etiology|explanation/i },
  { task: 'other', subcategory: null, wording: /^/ },
];

/** The last sentence is the question. A table of results may end just before it, without a full stop. */
export function splitStem(stem: string): { vignette: string; leadIn: string } {
  const whole = stem.replace(/(?<![\s"])[\s"]+$/, '');
  const last = [...whole.matchAll(/[.?!]["”’)]?\s+(?=[A-Z])|\n\s{0,99}(?=[A-Z])|\s(?=Which |What )/g)].at(-1);
  const at = last ? last.index + last[0].length : 0;
  return { vignette: whole.slice(0, at), leadIn: whole.slice(at).replace(/\s+/g, ' ') };
}

export const taskOf = (stem: string): string => {
  const { leadIn } = splitStem(stem);
  return TASKS.find(({ wording }) => wording.test(leadIn))!.task;
};
