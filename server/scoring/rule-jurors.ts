import { average, unique } from '../collections.ts';
import { builtIn } from '../models/candidate.ts';
import { factsOf, sentencesOf, shareIn, termsOf } from '../models/chart-facts.ts';
import { percent } from '../percent.ts';
import type { Evidence } from './evidence.ts';
import type { Hearing, Juror } from './juror.ts';
import { isNumber, wordCount } from './words.ts';

/** A share from 0 to 1, and how it came about. */
type Measure = (evidence: Evidence, output: string) => { share: number; explanation: string };

/** The share of statements of which the output holds most terms. */
function covered(statements: string[], output: string): number {
  const written = new Set(termsOf(output));
  const found = statements.filter((statement) => shareIn(unique(termsOf(statement)), written) >= 0.6);
  return found.length / Math.max(statements.length, 1);
}

const supportInChart: Measure = ({ chart, question }, output) => {
  const known = new Set(termsOf(`${chart}\n${question}`));
  const terms = termsOf(output);
  const strayNumbers = unique(terms.filter((term) => isNumber(term) && !known.has(term))).length;
  const support = shareIn(terms, known);
  return {
    share: support * 0.75 ** strayNumbers,
    explanation: `${percent(support)} of its terms are in the chart; ${strayNumbers} of its numbers are not.`,
  };
};

const coverOfChart: Measure = ({ chart }, output) => {
  const listed = factsOf(chart).filter((fact) => !fact.fromNote);
  const share = covered(
    listed.map(({ text, series }) => (series ? `${series.name} ${series.points.at(-1)!.value}` : text)),
    output,
  );
  return { share, explanation: `It mentions ${percent(share)} of the chart's listed facts.` };
};

const termsInReference: Measure = ({ reference }, output) => {
  const precision = shareIn(termsOf(output), new Set(termsOf(reference ?? '')));
  // A true statement need not be in the reference, so a modest overlap already earns a fair score.
  return {
    share: Math.sqrt(precision),
    explanation: `${percent(precision)} of its terms are in the reference.`,
  };
};

const coverOfReference: Measure = ({ reference }, output) => {
  const share = shareIn(unique(termsOf(reference ?? '')), new Set(termsOf(output)));
  return { share, explanation: `It holds ${percent(share)} of the reference's terms.` };
};

const shortSentences: Measure = (_, output) => {
  const longest = sentencesOf(output).reduce((most, sentence) => Math.max(most, wordCount(sentence)), 0);
  const densest = output.split('\n').reduce((most, line) => Math.max(most, wordCount(line)), 0);
  return {
    share: longest === 0 ? 0 : Math.min(1, 20 / longest) * Math.min(1, 40 / densest),
    explanation: `Its longest sentence has ${longest} words, and its longest paragraph ${densest}.`,
  };
};

const lengthOfReference: Measure = ({ reference }, output) => {
  const [written, wanted] = [wordCount(output), wordCount(reference ?? '')];
  return {
    share: Math.sqrt(Math.min(written, wanted) / Math.max(written, wanted, 1)),
    explanation: `It has ${written} words, against the reference's ${wanted}.`,
  };
};

/** Each reply of a conversation is measured against the chart as it stood at its stage. */
function byStage(measure: Measure, { evidence, output, earlier }: Hearing): ReturnType<Measure> {
  const { stages } = evidence;
  if (!stages) return measure(evidence, output);
  const measured = stages.map((_, at) => {
    const known = (key: 'chart' | 'question') =>
      stages
        .slice(0, at + 1)
        .map((stage) => stage[key])
        .join('\n\n');
    return measure(
      { ...evidence, chart: known('chart'), question: known('question') },
      earlier?.[at] ?? output,
    );
  });
  return {
    share: average(measured.map(({ share }) => share)),
    explanation: measured.map(({ explanation }, at) => `Stage ${at + 1}: ${explanation}`).join(' '),
  };
}

interface RuleJuror extends Juror {
  description: string;
}

const ruleJuror = (
  name: string,
  description: string,
  measures: Record<string, Measure>,
  needs: keyof Evidence,
): RuleJuror => ({
  ...builtIn(`baseline/${name}`),
  description,
  needs,
  async judge(hearing, signal) {
    const { rubric, evidence, output } = hearing;
    signal.throwIfAborted();
    if (!evidence[needs]) return { failure: `This scenario shows no ${needs}, which the rule needs.` };
    const { min, max } = rubric.scale;
    const scores: Record<string, number> = {};
    const explanations: Record<string, string> = {};
    for (const { id } of rubric.criteria) {
      const measure = measures[id];
      if (!measure) return { failure: `No rule measures the criterion "${id}". It needs an LLM juror.` };
      // A reference is what became known in the end, so only the last reply is held to it.
      const measured = needs === 'chart' ? byStage(measure, hearing) : measure(evidence, output);
      scores[id] = Math.round(min + measured.share * (max - min));
      explanations[id] = measured.explanation;
    }
    return { scores, explanations };
  },
});

/** Not LLMs. They count words, so they cannot see a flipped negation or a value given to the wrong test. */
export const ruleJurors: RuleJuror[] = [
  ruleJuror(
    'chart-support',
    "Checks the output's words and numbers against the chart.",
    { accuracy: supportInChart, completeness: coverOfChart, clarity: shortSentences },
    'chart',
  ),
  ruleJuror(
    'reference-overlap',
    'Measures overlap with the reference answer.',
    { accuracy: termsInReference, completeness: coverOfReference, clarity: lengthOfReference },
    'reference',
  ),
];
