import { upperFirst } from 'es-toolkit';
import { z } from 'zod';
import { unique } from '../collections.ts';
import { badInput } from '../errors.ts';
import { jsonOrNothing } from '../json.ts';
import { anchorsIn, passagesOn, questionIn, scalesIn } from './judge-prose.ts';
import { JUDGE_PLACEHOLDER } from './juror-prompt.ts';
import { fingerprint, idOfLabel } from './rubric-schema.ts';
import type { Rubric } from './rubric.ts';

/** The first opening tag that a brace follows: the prose may mention the tag before that. */
const BLOCK = /<rubric_criteria>\s*(\{.*?\})\s*<\/rubric_criteria>/s;
const LOOKS_LIKE_PLACEHOLDER = /[{$][A-Z][A-Z_]{2,}\b\}?|\{\s*(question|response|gold_response)\s*\}/;
const EXAMPLE = '<rubric_criteria>{"accuracy": {"score": 0, "explanation": "..."}}</rubric_criteria>';

const blockSchema = z.record(z.string(), z.unknown());
const scored = z.object({ score: z.json() });

function criteriaIn(template: string): string[] {
  const { data: block = {} } = blockSchema.safeParse(jsonOrNothing(BLOCK.exec(template)?.[1] ?? ''));
  return Object.keys(block).filter((key) => scored.safeParse(block[key]).success);
}

/** The rubric of a MedHELM judge prompt. `given` is the scale from the benchmark's YAML, if it has one. */
export function rubricFromJudgePrompt(prompt: string, fileName: string, given?: Rubric['scale']): Rubric {
  const fault = (problem: string, remedy: string) => badInput(`${fileName} ${problem}.`, remedy);
  const template = prompt.replace(/\r\n?/g, '\n');
  const [unknown] = LOOKS_LIKE_PLACEHOLDER.exec(template.replace(JUDGE_PLACEHOLDER, '')) ?? [];
  if (unknown)
    throw fault(`has the unknown placeholder ${unknown}`, 'Use {QUESTION}, {RESPONSE} and {GOLD_RESPONSE}.');
  if (![...template.matchAll(JUDGE_PLACEHOLDER)].some(([found]) => /\WRESPONSE/.test(found)))
    throw fault('has no {RESPONSE}', 'Write it where the model’s answer should go.');
  const keys = criteriaIn(template);
  if (keys.length === 0)
    throw fault('has no <rubric_criteria> block of valid JSON with a score in it', `Write it as ${EXAMPLE}.`);

  const [scale, other] = given ? [given] : scalesIn(template);
  if (!scale || other || scale.max > 100)
    throw fault(
      scale && other
        ? `speaks of scores from ${scale.min} to ${scale.max}, and from ${other.min} to ${other.max}`
        : 'does not say what its scale is, in whole numbers up to 100',
      'Add "scale: { min: 0, max: 5 }", with your numbers, to the jury_score metric in the benchmark’s YAML. All criteria share it.',
    );

  const prose = template.replace(BLOCK, '');
  const passages = passagesOn(prose, keys);
  const shared = anchorsIn(passages.reduce((rest, passage) => rest.replace(passage, ''), prose));
  const isShared = unique(shared.map(({ score }) => score)).length === shared.length;
  const criteria = keys.map((key, index) => {
    const own = anchorsIn(passages[index]!);
    const anchors = own.length === 0 && isShared ? shared : own;
    return {
      id: idOfLabel(key, index),
      key,
      label: upperFirst(key.replaceAll('_', ' ')),
      question: questionIn(passages[index]!),
      anchors: Array.from({ length: scale.max - scale.min + 1 }, (_, step) => {
        const score = scale.min + step;
        return { score, text: anchors.find((anchor) => anchor.score === score)?.text ?? '' };
      }),
    };
  });
  if (unique(criteria.map(({ id }) => id)).length < criteria.length)
    throw fault('has two criteria of one name', 'Rename one.');
  return { id: `judge-${fingerprint([template.trim(), scale.min, scale.max])}`, scale, criteria, template };
}
