import { imagesIn, type Case, type Part } from '../cases/case.ts';
import type { Candidate, ModelInfo } from './candidate.ts';
import { totalSpent, type ChatModel, type ChatReply } from './chat.ts';
import type { ProviderSettings } from './provider-settings.ts';

const KNOWN_TEXT_ONLY =
  /(^|[/:])(gpt-3|gpt-4($|-32k|-\d{4}($|-preview))|gpt-oss|o1-(mini|preview)|o3-mini|claude-(2|instant)|deepseek-(chat|reasoner|r1|v3))/i;

/** A model that is not known is tried: its server says so if it takes no images. */
export function seesImages({ images }: ProviderSettings, model: string): boolean {
  return Array.isArray(images) ? images.includes(model) : (images ?? !KNOWN_TEXT_ONLY.test(model));
}

const hasImage = (parts: Part[]): boolean => imagesIn(parts).length > 0;

export const appliesTo = (model: ModelInfo, { turns }: Pick<Case, 'turns'>): boolean =>
  model.seesImages === true || !turns.some(({ parts }) => hasImage(parts));

export const TEXT_ONLY: ChatReply = {
  status: 'not-applicable',
  text: '',
  failure: 'The model takes no images.',
  ...totalSpent([]),
};

/** Once a server has turned a model's image away, it is sent no more. */
export function sparingImages(chat: ChatModel['chat'], isThoughtToSee: boolean): ChatModel['chat'] {
  let sees = isThoughtToSee;
  return async (request, signal) => {
    const showsImage = request.messages.some((each) => each.role === 'user' && hasImage(each.parts));
    if (showsImage && !sees) return TEXT_ONLY;
    const reply = await chat(request, signal);
    if (reply.status !== 'not-applicable') return reply;
    // An error that quotes the prompt can hold the same words by chance.
    if (!showsImage) return { ...reply, status: 'failed', failure: 'The server turned the call away.' };
    sees = false;
    return reply;
  };
}

/** A text-only candidate is asked nothing of a case with an image, not even the turns before it. */
export const whereApplicable = (candidate: Candidate): Candidate => ({
  ...candidate,
  async answer(task, signal) {
    if (!appliesTo(candidate, task)) return { status: 'not-applicable', replies: [], ...totalSpent([]) };
    const transcript = await candidate.answer(task, signal);
    if (transcript.status !== 'not-applicable') return transcript;
    const { status, usage, cost, latencyMs } = transcript;
    return { status, replies: [], usage, cost, latencyMs };
  },
});

/** Null where some model can be asked every case. */
export function unaskedNotice(cases: Pick<Case, 'turns'>[], models: ModelInfo[]): string | null {
  const { length } = cases.filter((each) => !models.some((model) => appliesTo(model, each)));
  return length > 0
    ? `No model here sees images, so the cases that have one (${length}) get no answer.`
    : null;
}
