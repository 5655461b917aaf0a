import { allParts, imagesIn, type Case } from '../../cases/case.ts';
import { sum } from '../../collections.ts';
import type { PricedModel } from '../../models/candidate.ts';
import type { Message } from '../../models/chat.ts';
import { mostInputTokens, mostTokensIn } from '../../models/token-bound.ts';
import { appliesTo } from '../../models/vision.ts';
import { checksJsonSchema } from '../../scoring/checklist/reply.ts';
import { CHECKLIST_RUBRIC_ID, LEVELS, LONGEST_ENTRY } from '../../scoring/checklist/checklist.ts';
import { extraRubric } from '../../scoring/extra-rubric.ts';
import { CHECKLIST_TOKENS, verdictTokens } from '../../scoring/jury.ts';
import type { Rubric } from '../../scoring/rubric.ts';
import { verdictJsonSchema } from '../../scoring/verdict.ts';
import { answerCalls, unwritten } from '../run/answer-calls.ts';
import { auditPrompts, type AuditPlan } from '../audit/plan.ts';
import {
  AN_IMAGE,
  BYTES_A_TOKEN,
  helmSize,
  likelyTokensIn,
  plus,
  upTo,
  type PlannedCall,
  type Tokens,
} from '../run/call-sizes.ts';
import { jurorsOn, llmsAmong } from '../run/further.ts';
import { itemPrompts, OUTPUT_PLACEHOLDER, writingPrompts } from '../review/outbound.ts';
import { isSettled, type Item } from '../records.ts';
import type { RunOutline } from '../run/plan.ts';
import type { Finished } from '../run/run.ts';

interface PricedOutline extends RunOutline {
  candidates: PricedModel[];
  jurors: PricedModel[];
}

function promptTokens(text: string, schema?: Record<string, unknown>): Tokens {
  const messages: Message[] = [{ role: 'assistant', text }];
  return { likely: likelyTokensIn(text), most: mostInputTokens({ messages, schema }) };
}

const CHECKLIST: Tokens = { likely: 400, most: sum(Object.values(LEVELS)) * LONGEST_ENTRY * BYTES_A_TOKEN };

/** Each kind of verdict on an answer to this case, without the answer. */
function hearingsOf(each: Case, rubric: Rubric) {
  const { jurorPrompt, extraPrompt, checkPrompt } = itemPrompts(each, rubric);
  const onRubric = (own: Rubric | null | undefined, text: string | null | undefined) =>
    own && text
      ? [{ id: own.id, text, input: promptTokens(text, verdictJsonSchema(own)), limit: verdictTokens(own) }]
      : [];
  const hearings = [...onRubric(rubric, jurorPrompt), ...onRubric(extraRubric(each.metrics), extraPrompt)];
  if (checkPrompt) {
    const schema = checksJsonSchema(Array.from({ length: LEVELS.criteria }, String));
    const input = plus(promptTokens(checkPrompt, schema), CHECKLIST);
    hearings.push({ id: CHECKLIST_RUBRIC_ID, text: checkPrompt, input, limit: CHECKLIST_TOKENS });
  }
  return hearings;
}

/** The calls that `runCases` would make, at most, given what an earlier run finished. Sized as they are read. */
export function* callsLeft(
  { cases, candidates, jurors, rubric }: PricedOutline,
  earlier?: Finished,
): Generator<PlannedCall> {
  const items = earlier?.items.filter(isSettled) ?? [];
  const answered = new Map(items.map((item) => [`${item.model} ${item.case}`, item]));
  const given = new Set(
    [...(earlier?.ratings ?? []), ...items.flatMap(({ furtherRatings = [] }) => furtherRatings)]
      .filter(({ failure }) => !failure)
      .map(({ rater, item, rubric: id }) => `${rater} ${item} ${id}`),
  );
  // A juror reads each of a conversation's replies, and the longest stands for them all.
  const sizeOf = ({ replies }: Item): Tokens => ({
    likely: Math.max(...replies.map(likelyTokensIn)),
    most: Math.max(...replies.map(mostTokensIn)),
  });

  function verdictCalls(each: Case, llms: PricedModel[], images: number): PlannedCall[] {
    const answers = candidates.flatMap((model) => {
      const item = answered.get(`${model.id} ${each.id}`);
      if (!appliesTo(model, each) || item?.status === 'not-applicable') return [];
      return { item: item?.id, size: item ? sizeOf(item) : unwritten(each, model) };
    });
    const helm = helmSize(each);
    return hearingsOf(each, rubric).flatMap(({ id, text, input, limit }) => {
      const [prefix, ...rest] = text.split(OUTPUT_PLACEHOLDER);
      return llms.flatMap((model) =>
        answers
          .filter(({ item }) => !given.has(`${model.id} ${item} ${id}`))
          .map(({ size }, index, all): PlannedCall => ({
            model,
            role: 'jury',
            input: plus(plus(input, AN_IMAGE, images), size, rest.length),
            output: upTo(limit),
            // A prompt with an image is not marked for the cache.
            shared:
              all.length > 1 && images === 0
                ? { tokens: likelyTokensIn(prefix!), isFirst: index === 0 }
                : undefined,
            helm: id === rubric.id ? helm : undefined,
          })),
      );
    });
  }

  const writingCalls = (each: Case, model: PricedModel, images: number): PlannedCall[] =>
    (earlier?.checklists[each.id]?.criteria.length ? [] : writingPrompts(each)).map((text) => ({
      model,
      role: 'jury',
      input: plus(plus(promptTokens(text), AN_IMAGE, images), CHECKLIST),
      output: upTo(CHECKLIST_TOKENS),
    }));

  for (const each of cases) {
    const llms = llmsAmong(jurorsOn(each, jurors));
    const images = imagesIn(allParts(each)).length;
    yield* [
      ...llmsAmong(candidates)
        .filter(({ id }) => !answered.has(`${id} ${each.id}`))
        .flatMap((model) => answerCalls(each, model)),
      ...(llms[0] ? [...writingCalls(each, llms[0], images), ...verdictCalls(each, llms, images)] : []),
    ];
  }
}

export function auditCallsOf({ cases, rubric }: AuditPlan, jurors: PricedModel[]): PlannedCall[] {
  const schema = verdictJsonSchema(rubric);
  return cases.flatMap((each) => {
    const inputs = auditPrompts(each, rubric).map(({ system, user }) => promptTokens(system + user, schema));
    const tokens = likelyTokensIn(each.evidence.chart);
    return llmsAmong(jurors).flatMap((model) =>
      inputs.map((input, index): PlannedCall => ({
        model,
        role: 'jury',
        input,
        output: upTo(verdictTokens(rubric)),
        shared: { tokens, isFirst: index === 0 || index === each.probes.length },
      })),
    );
  });
}
