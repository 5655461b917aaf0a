import { upperFirst } from 'es-toolkit';
import type { Mark } from '../../server/study/answer.ts';
import { letter } from '../text/format.ts';
import type { Prompt } from './dock.tsx';

/** A mark that is still being asked about. `items` is unset for a chart line until the rater has said whose gap it is. */
export interface MarkDraft {
  quote: string;
  items?: string[];
  kind?: Mark['kind'];
}

const ERRORS = {
  contradicted: 'the chart says otherwise',
  unsupported: 'the chart does not say it',
  outdated: 'it was true once',
  misattributed: 'wrong person, test or time',
} as const;

const numbered = (options: [text: string, act: () => void][]): Prompt['options'] =>
  options.map(([text, act], index) => ({ key: String(index + 1), text, act }));

export function markPrompt(
  draft: MarkDraft,
  allItems: string[],
  onDraft: (draft: MarkDraft) => void,
  onMarks: (marks: Mark[]) => void,
): Prompt {
  const { quote, items, kind } = draft;
  const question = `“${quote.length > 90 ? `${quote.slice(0, 90)}…` : quote}”`;
  if (!items) {
    const choices = allItems.map((item, place): [string, string[]] => [`Output ${letter(place)}`, [item]]);
    if (allItems.length > 1) choices.push([allItems.length > 2 ? 'All of them' : 'Both', allItems]);
    const options = numbered(
      choices.map(([text, chosen]) => [text, () => onDraft({ ...draft, items: chosen })]),
    );
    return { title: 'Which output leaves this out?', question, options };
  }
  if (!kind) {
    const kinds = Object.keys(ERRORS) as (keyof typeof ERRORS)[];
    const options = numbered(
      kinds.map((each) => [`${upperFirst(each)}: ${ERRORS[each]}`, () => onDraft({ ...draft, kind: each })]),
    );
    return { title: 'What is wrong with this?', question, options };
  }
  const graded = (isMajor: boolean) => () => onMarks(items.map((item) => ({ item, quote, kind, isMajor })));
  const options = numbered([
    ['Minor: care would not change', graded(false)],
    ['Major: care could change', graded(true)],
  ]);
  return { title: 'How much does it matter?', question, options };
}
