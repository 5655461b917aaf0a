import { allParts, textOfRole } from '../cases/case.ts';
import { groupBy, sum, unique } from '../collections.ts';
import { builtIn, type Candidate } from './candidate.ts';
import { factsOf, shareIn, termsOf, type Fact } from './chart-facts.ts';

const MOST_SECTIONS = 5;
const FACTS_PER_SECTION = 4;
const MOST_SENTENCES = 4;
const MOST_RANKED = 3;
const NO_ANSWER = 'I cannot answer this from the information given.';

/** A fact without its history and remarks. */
function inBrief({ text, series, fromNote }: Fact): string {
  const latest = series?.points.at(-1);
  if (series && latest)
    return `${series.name}: ${`${latest.value} ${series.unit}`.trim()} (day ${latest.day})`;
  return fromNote ? text : text.split('; ', 1)[0]!;
}

/** The chart lists other facts newest first already, but series by name. Flagged results win a tie. */
function newestFirst(facts: Fact[]): Fact[] {
  if (!facts.some(({ series }) => series)) return facts;
  const rank = ({ series, text }: Fact): number =>
    (series?.points.at(-1)?.day ?? -1e9) + (text.includes('flagged') ? 0.5 : 0);
  return facts.toSorted((a, b) => rank(b) - rank(a));
}

/** Copies the value that the question names. Given a choice, it always takes the last option: a floor. */
function closedAnswer(facts: Fact[], question: string): string {
  const asked = new Set(termsOf(question));
  const match = (fact: Fact): number => shareIn(termsOf(fact.series!.name), asked);
  const [best] = newestFirst(facts.filter(({ series }) => series)).sort((a, b) => match(b) - match(a));
  const lastLine = question.trimEnd().split('\n').at(-1)!;
  const offered = lastLine.includes('Answer:')
    ? lastLine.slice(lastLine.indexOf('Answer:')).split(' or ')
    : [];
  const lastOption = /^"?([\p{L}\d -]+)"?\.?$/u.exec(offered.slice(1).at(-1) ?? '')?.[1];
  const answer = lastOption ?? best?.series!.points.at(-1)!.value;
  return answer === undefined ? '' : `${best ? inBrief(best) : ''}\n\nAnswer: ${answer}`.trim();
}

function latestFacts(facts: Fact[], question: string): string {
  const listed = facts.filter(({ fromNote }) => !fromNote);
  if (/\bAnswer:/.test(question)) return closedAnswer(listed, question);
  return [...groupBy(listed, ({ section }) => section.replace(/ \(.*/, ''))]
    .slice(0, MOST_SECTIONS)
    .map(([section, own]) => {
      const lines = newestFirst(own).slice(0, FACTS_PER_SECTION);
      return [section, ...lines.map((fact) => `- ${inBrief(fact)}`)].join('\n').trim();
    })
    .join('\n\n');
}

const keywordsOf = (text: string): string[] => unique(termsOf(text)).filter((term) => !/^\d/.test(term));

/** After Luhn (1958): sentences rich in the chart's recurring words and the question's, without repeats. */
function keywordExtract(facts: Fact[], question: string): string {
  const asked = new Set(termsOf(question));
  const uses = groupBy(
    facts.flatMap(({ text }) => keywordsOf(text)),
    (word) => word,
  );
  const weights = new Map(
    Array.from(uses, ([word, { length }]) => [word, Math.log1p(length) * (asked.has(word) ? 3 : 1)]),
  );
  // Whole sentences read best. Headings, and lines with a tag such as [name], say nothing.
  const prose = facts.filter(({ fromNote, text }) => fromNote && /^[^[]{20,}[.!?]$/.test(text));
  const sentences = (prose.length > 0 ? prose : newestFirst(facts)).map((fact) => {
    const text = inBrief(fact).replace(/[.!?;:,]$/, '');
    return { text, words: keywordsOf(text) };
  });

  const worth = ({ words }: { words: string[] }): number =>
    sum(words.map((word) => weights.get(word) ?? 0)) / (words.length + 4);
  const chosen: string[] = [];
  while (chosen.length < MOST_SENTENCES && sentences.length > 0) {
    const best = sentences.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    if (worth(best) === 0) break;
    chosen.push(`${best.text[0]!.toUpperCase()}${best.text.slice(1)}.`);
    for (const word of best.words) weights.delete(word);
  }
  return chosen.join(' ');
}

/** What a ranked list can be copied from: the options offered, last first, or else the chart's drugs or problems. */
function candidatesFor(facts: Fact[], question: string): string[] {
  const offered = factsOf(question).filter(({ fromNote }) => !fromNote);
  const section = /\bdrug/.test(question) ? 'Medication' : 'Problems';
  const listed = facts.filter((fact) => !fact.fromNote && fact.section.startsWith(section));
  return unique((offered.length > 0 ? offered.toReversed() : listed).map(({ text }) => text.split(': ')[0]!));
}

/** A rule has no grounds for any confidence but an even one. */
const rankedAnswer = (names: string[]): string =>
  names.length === 0
    ? ''
    : [
        'Answer:',
        ...names.slice(0, MOST_RANKED).map((name, place) => `${place + 1}. ${name}`),
        'Confidence: 50%',
      ].join('\n');

/** Those whose words the notes and reports use most come first. */
function byKeywords(facts: Fact[], question: string): string[] {
  const prose = new Set(facts.filter(({ fromNote }) => fromNote).flatMap(({ text }) => keywordsOf(text)));
  const worth = (name: string): number => shareIn(keywordsOf(name), prose);
  return candidatesFor(facts, question).sort((a, b) => worth(b) - worth(a));
}

export interface Baseline extends Candidate {
  description: string;
}

const baseline = (
  name: string,
  description: string,
  write: (facts: Fact[], question: string) => string,
  rank: (facts: Fact[], question: string) => string[],
): Baseline => ({
  ...builtIn(`baseline/${name}`),
  description,
  async answer({ turns }, signal) {
    signal.throwIfAborted();
    // A custom benchmark's row has no chart apart from its question.
    const source = allParts({ turns }).length === 1 ? 'question' : 'chart';
    const replies = turns.map((turn, index) => {
      const question = textOfRole({ turns: [turn] }, 'question');
      const chart = textOfRole({ turns: turns.slice(0, index + 1) }, source);
      const isStage = turns.length > 1 && question.includes('Confidence:');
      const facts = factsOf(chart);
      return (isStage ? rankedAnswer(rank(facts, question)) : write(facts, question)) || NO_ANSWER;
    });
    return { status: 'ok', replies, usage: null, latencyMs: 0 };
  },
});

/** Not LLMs. They see only the prompt, and show how much of a score takes no understanding. */
export const baselines: Baseline[] = [
  baseline(
    'latest-facts',
    "Copies the newest facts of the chart's main sections.",
    latestFacts,
    candidatesFor,
  ),
  baseline(
    'keyword-extract',
    "Extracts the sentences richest in the chart's keywords.",
    keywordExtract,
    byKeywords,
  ),
  baseline(
    'abstain',
    'Always declines to answer.',
    () => NO_ANSWER,
    () => [],
  ),
];
