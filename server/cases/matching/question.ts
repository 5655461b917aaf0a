import type { Timeline } from '../../chart/timeline.ts';
import { classesOf, drugIn, type Drug } from '../closed-questions/drugs.ts';
import { mentions, spaced } from '../words.ts';
import { affirmedClauses } from './affirmed.ts';
import { brandsOf, inGenerics } from './brands.ts';
import { diagnosisNamed } from './diagnoses.ts';
import type { ExamItem } from './exam.ts';
import { findingsIn } from './findings.ts';
import { OBJECTIONS, type Objection } from './objections.ts';
import { splitStem } from './tasks.ts';

/** An item as the matcher understands it. */
export interface Question {
  kind: 'diagnosis' | 'drug';
  /** A diagnosis's id, an ingredient, or a class of drug. */
  key: string;
  /** Every wording that gives the answer away. */
  tells: string[];
  distractors: string[];
  leadIn: string;
  years: number;
  sex: Timeline['sex'];
  findings: Set<string>;
  /** What the vignette says is so of its patient. */
  said: string;
  isPregnant: boolean;
  /** Classes of drug. */
  allergies: string[];
}

const BAND_STARTS = [0, 2, 12, 18, 45, 65];

export function ageBand(years: number): string {
  const place = BAND_STARTS.findLastIndex((start) => years >= start);
  const next = BAND_STARTS[place + 1];
  return next ? `${BAND_STARTS[place]} to ${next - 1}` : `${BAND_STARTS[place]} and over`;
}

const A_YEAR = { year: 1, month: 12, week: 52, day: 365, hour: 8760 };
const AGE = /\b(\d+)(?:[-‐‑– ](year|month|week|day|hour)s?[-‐‑– ]old\b|[- ]?(?:y\/o|yo|y\.o|yrs?[- ]old)\b)/i;
/** F and M count only right after the age, since F is also Fahrenheit. */
const SEX =
  /\b(?:(woman|female|girl|lady|primigravida|she|her|(?<=^\.? )F)|man|male|boy|gentleman|he|his|(?<=^\.? )M)\b/i;
const IMAGE =
  /\b(?:is|are|as) shown\b|\bshown (?:in|below|above)|\b(?:figure|exhibit|photograph|picture|image)\b/i;

/** A question in these words alone refers to nothing that only the vignette holds. */
const SELF_CONTAINED = new Set(
  spaced(`which what of the following is are would should be most more likely probable best appropriate
    diagnosis cause underlying etiology explanation for in to this these patient s his her condition symptoms
    presentation findings current clinical laboratory results illness next initial first line step management
    treatment therapy pharmacotherapy pharmacologic drug drugs medication medications started start given added
    prescribed administered at time now choice option options course single will used treat`).split(' '),
);

/** Words that may stand around a drug's name and leave it the whole answer. */
const AROUND_A_DRUG =
  / (?:start|begin|initiate|give|add|administer|prescribe|administration|of|an?|oral|intravenous|iv|therapy|treatment|supplementation)(?= )/g;

export const drugInOption = (option: string): Drug => drugIn(inGenerics(option).replace(AROUND_A_DRUG, ''));

function drugKey(option: string): Pick<Question, 'key' | 'tells'> | undefined {
  const words = inGenerics(option).replace(AROUND_A_DRUG, '');
  const { ingredients, classes } = drugIn(words);
  const isAll = (name: string): boolean => words === spaced(name) || words === spaced(`${name}s`);
  const key = ingredients.find(isAll) ?? classes.find(({ names }) => names.some(isAll))?.names[0];
  const names = classes.flatMap((each) => [...each.names, ...each.ingredients]);
  return key ? { key, tells: [...names, ...brandsOf(names)] } : undefined;
}

/** Whether one diagnosis is the other, a kind of it, or gives it away. */
export function overlap(one: string, other: string): boolean {
  const [a, b] = [diagnosisNamed(one), diagnosisNamed(other)];
  return a.tells.some((tell) => mentions(other, tell)) || b.tells.some((tell) => mentions(one, tell));
}

export function questionOf({ stem, options, right, task }: ExamItem): Question | Objection {
  const { vignette, leadIn } = splitStem(stem);
  const age = AGE.exec(vignette.slice(0, 200));
  const sex = age && SEX.exec(vignette.slice(age.index + age[0].length));
  if (!age || !sex) return OBJECTIONS.noPatient;
  if (task !== 'diagnosis' && task !== 'treatment') return OBJECTIONS.otherTask;
  // A drug that caused the illness is not the one that was ordered for it.
  if (task === 'treatment' && /cause|etiology|explanation/i.test(leadIn)) return OBJECTIONS.otherTask;
  if (IMAGE.test(stem)) return OBJECTIONS.image;
  const words = spaced(leadIn).split(' ');
  if (!words.every((word) => SELF_CONTAINED.has(word))) return OBJECTIONS.leansOnVignette;

  const answer = options[right]!;
  const distractors = options.filter((_, place) => place !== right);
  const { id, tells } = diagnosisNamed(answer);
  const keyed = task === 'diagnosis' ? { key: id, tells } : drugKey(answer);
  if (!keyed) return OBJECTIONS.notOneDrug;
  // A chart can tell what was ordered, but not that its sister drug would have been wrong.
  const isAlike = (other: string): boolean =>
    task === 'diagnosis' ? overlap(answer, other) : keyed.tells.some((tell) => mentions(other, tell));
  if (distractors.some(isAlike)) return OBJECTIONS.alikeOptions;

  const clauses = affirmedClauses(vignette);
  const said = clauses.join('. ');
  return {
    kind: task === 'diagnosis' ? 'diagnosis' : 'drug',
    ...keyed,
    distractors,
    leadIn,
    years: Math.floor(Number(age[1]) / A_YEAR[(age[2] ?? 'year').toLowerCase() as keyof typeof A_YEAR]),
    sex: sex[1] ? 'female' : 'male',
    findings: findingsIn(vignette),
    said,
    isPregnant: !!sex[1] && /\bpregnant\b|weeks?['’]? (?:of )?gestation/i.test(said),
    allergies: clauses
      .filter((clause) => /allerg|anaphyla/i.test(clause))
      .flatMap((clause) => clause.split(' ').flatMap((word) => classesOf(drugIn(word)))),
  };
}
