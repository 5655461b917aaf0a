import { dayLabel, monthsOld } from '../../chart/time.ts';
import { endingOf, type ChartEvent } from '../../chart/timeline.ts';
import { classesOf, drugIn } from '../closed-questions/drugs.ts';
import { isFor, isOpen, shown } from '../entries.ts';
import { mentions } from '../words.ts';
import { EPISODE, type ChartRecord, type Cut } from './cut.ts';
import { diagnosisNamed, hasHallmark, holdsDiagnosis, type Diagnosis } from './diagnoses.ts';
import type { Match } from './exam.ts';
import { UNSPECIFIC } from './finding-tables.ts';
import type { Finding } from './findings.ts';
import { OBJECTIONS, type Objection } from './objections.ts';
import { ageBand, drugInOption, overlap, type Question } from './question.ts';

interface Sound {
  cut: Cut;
  /** The entries from which the question can be answered. */
  grounds: ChartEvent[];
  evidence: Match['evidence'];
}

function isSamePerson({ years, sex, kind, key }: Question, { timeline, answerTo }: ChartRecord): boolean {
  const months = timeline.birth && monthsOld(timeline.birth, answerTo(`${kind} ${key}`).known);
  return (
    timeline.sex === sex &&
    !!months &&
    [months.least, months.most].every((each) => ageBand(each / 12) === ageBand(years))
  );
}

/** With hindsight: what is diagnosed or ordered soon after the cut was true at it. */
function hasDistractor({ kind, distractors }: Question, record: ChartRecord, { answer, view }: Cut): boolean {
  const during = (event: ChartEvent): boolean =>
    event.happened.at <= answer.known.at + EPISODE &&
    (endingOf(event)?.happened.at ?? Infinity) >= view.index.at;
  const ordered = record.orders.filter(during).flatMap(({ name }) => classesOf(record.drugOf(name)));
  const entries = (kind === 'diagnosis' ? record.problems : record.orders).filter(during);
  return distractors.some(
    (option) =>
      entries.some(({ name }) => overlap(option, name) || holdsDiagnosis(name, option)) ||
      classesOf(drugInOption(option)).some((each) => ordered.includes(each)),
  );
}

function sharesCircumstances({ isPregnant, allergies, kind }: Question, { view }: Cut): boolean {
  const isExpecting = shown(view, 'Condition').some((each) => isOpen(each) && /pregnan/i.test(each.name));
  const recorded = shown(view, 'AllergyIntolerance').flatMap(({ name }) => classesOf(drugIn(name)));
  return (
    isPregnant === isExpecting && (kind === 'diagnosis' || allergies.every((each) => recorded.includes(each)))
  );
}

const isNamedIn = ({ said }: Question, { name }: ChartEvent): boolean =>
  diagnosisNamed(name).tells.some((tell) => mentions(said, tell));

/** The problem that the drug was ordered for, if it is the vignette's too. */
const indicationOf = (
  question: Question,
  { problems }: ChartRecord,
  { answer }: Cut,
): ChartEvent | undefined =>
  problems.find(
    (problem) =>
      isFor(answer, problem) &&
      (isNamedIn(question, problem) || hasHallmark(diagnosisNamed(problem.name), question.findings)),
  );

/** Two shared findings and a hallmark. Where no hallmark is known, three, of which two are specific. */
function isEnough(shared: string[], illness: Diagnosis, findings: Map<string, Finding>): boolean {
  if (illness.hallmarks) return shared.length >= 2 && hasHallmark(illness, findings);
  return shared.length >= 3 && shared.filter((label) => !UNSPECIFIC.has(label)).length >= 2;
}

/** Whether the question can fairly be asked of this chart, which holds its answer somewhere. */
export function soundMatch(question: Question, record: ChartRecord): Sound | Objection {
  if (!isSamePerson(question, record)) return OBJECTIONS.otherPerson;
  const cut = record.cutFor(question);
  if (!cut) return OBJECTIONS.told;
  const { answer, view, findings } = cut;
  const problem = question.kind === 'diagnosis' ? answer : indicationOf(question, record, cut);
  if (!problem) return OBJECTIONS.otherReason;
  if (hasDistractor(question, record, cut)) return OBJECTIONS.distractor;
  if (!sharesCircumstances(question, cut)) return OBJECTIONS.circumstances;

  const illness = diagnosisNamed(problem.name);
  const shared = [...findings].filter(([label]) => question.findings.has(label));
  const labels = shared.map(([label]) => label);
  if (!isEnough(labels, illness, findings)) return OBJECTIONS.noEvidence;

  const history = shown(view, 'Condition').filter((each) => isOpen(each) && isNamedIn(question, each));
  const hallmarks = (illness.hallmarks ?? []).flat().flatMap((label) => findings.get(label)?.event ?? []);
  const made = question.kind === 'diagnosis' ? 'recorded' : `ordered for ${problem.name}`;
  return {
    cut,
    grounds: [...shared.map(([, { event }]) => event), ...hallmarks, ...history],
    evidence: [
      { label: 'Age and sex', text: `${view.age.label}, ${view.sex}; band ${ageBand(question.years)}` },
      {
        label: 'Answer',
        text: `${answer.name}, ${made} after the cut, on ${dayLabel({ ...answer.happened, ...answer.known }, view.index)}`,
      },
      ...shared.map(([label, { detail }]) => ({ label: 'Shared finding', text: `${label} (${detail})` })),
      ...history.map(({ name }) => ({ label: 'Shared history', text: name })),
    ],
  };
}
