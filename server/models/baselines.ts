import { textOfRole } from '../cases/case.ts';
import { groupBy, unique } from '../collections.ts';
import { builtIn, type Candidate } from './candidate.ts';
import { factsOf, shareIn, termsOf, type Fact } from './chart-facts.ts';

const FACTS_PER_SECTION = 4;
const MOST_SENTENCES = 4;
const NO_ANSWER = 'I cannot answer this from the information given.';

const isClosed = (question: string): boolean => /\bAnswer:/.test(question);

const newestFirst = (facts: Fact[]): Fact[] =>
  facts.toSorted((a, b) => (b.day ?? -Number.MAX_VALUE) - (a.day ?? -Number.MAX_VALUE));

function latestOf({ text, series }: Fact): string {
  const latest = series?.points.at(-1);
  if (!series || !latest) return text;
  return `${series.name}: ${[latest.value, series.unit].join(' ').trim()} (day ${latest.day})`;
}

function latestFacts(facts: Fact[], question: string): string {
  const listed = newestFirst(facts.filter((fact) => !fact.fromNote));
  if (isClosed(question)) {
    const asked = new Set(termsOf(question));
    const match = (fact: Fact): number => shareIn(termsOf(fact.series?.name ?? ''), asked);
    const [best] = listed.filter((fact) => fact.series).sort((a, b) => match(b) - match(a));
    return best ? `${latestOf(best)}\n\nAnswer: ${best.series!.points.at(-1)!.value}` : '';
  }
  const bySection = groupBy(listed, (fact) => fact.section);
  return unique(facts.map((fact) => fact.section))
    .flatMap((section) => {
      const lines = bySection.get(section)?.slice(0, FACTS_PER_SECTION);
      return lines ? [[section, ...lines.map((fact) => `- ${latestOf(fact)}`)].join('\n').trim()] : [];
    })
    .join('\n\n');
}

/** Luhn's extract (1958): sentences rich in the chart's recurring words and the question's, without repeats. */
function keywordExtract(facts: Fact[], question: string): string {
  const asked = new Set(termsOf(question));
  const sentences = newestFirst(facts).map((fact) => {
    const text = latestOf(fact).replace(/[.;:,]$/, '');
    return { text, words: unique(termsOf(text)).filter((term) => !/^\d/.test(term)) };
  });
  const weights = new Map<string, number>();
  for (const [word, uses] of groupBy(
    sentences.flatMap(({ words }) => words),
    (each) => each,
  ))
    weights.set(word, Math.log1p(uses.length) * (asked.has(word) ? 3 : 1));

  const worth = ({ words }: { words: string[] }): number =>
    words.reduce((sum, word) => sum + (weights.get(word) ?? 0), 0) / (words.length + 4);
  const chosen: string[] = [];
  while (chosen.length < MOST_SENTENCES && sentences.length > 0) {
    const best = sentences.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    if (worth(best) === 0) break;
    chosen.push(`${best.text}.`);
    for (const word of best.words) weights.delete(word);
  }
  return chosen.join(' ');
}

export interface Baseline extends Candidate {
  description: string;
}

const baseline = (
  name: string,
  description: string,
  write: (facts: Fact[], question: string) => string,
): Baseline => ({
  ...builtIn(`baseline/${name}`),
  description,
  async answer({ turns }, signal) {
    signal.throwIfAborted();
    const replies = turns.map((turn, index) => {
      const facts = factsOf(textOfRole({ turns: turns.slice(0, index + 1) }, 'chart'));
      return write(facts, textOfRole({ turns: [turn] }, 'question')) || NO_ANSWER;
    });
    return { status: 'ok', replies, usage: null, latencyMs: 0 };
  },
});

/** Not LLMs. They see only the prompt, and show how much of a score takes no understanding. */
export const baselines: Baseline[] = [
  baseline('latest-facts', 'Copies the newest facts of each section of the chart.', latestFacts),
  baseline('keyword-extract', "Extracts the sentences richest in the chart's keywords.", keywordExtract),
  baseline('abstain', 'Always declines to answer.', () => NO_ANSWER),
];
