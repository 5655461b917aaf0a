import { retryAfterMs } from '../retry-after.ts';
import type { ProviderSettings } from './provider-settings.ts';

/**
 * - `transient`, `rate-limit`: worth another attempt.
 * - `maybe-quota`: as `transient`, but `fatal` if it lasts.
 * - `filtered`: the provider refused the prompt.
 * - `no-images`: the model takes text only.
 * - `call`: this call cannot succeed; others may.
 * - `fatal`: no call to this model can succeed.
 */
export type FaultKind =
  'transient' | 'rate-limit' | 'maybe-quota' | 'filtered' | 'no-images' | 'call' | 'fatal';

/** `reason` is always in our words, because a provider's message may quote the prompt or the key. */
export class CallFault extends Error {
  constructor(
    readonly kind: FaultKind,
    readonly reason: string,
    /** `isRejection`: the call was turned away before any work, and so is not billed. */
    readonly detail: { retryAfterMs?: number; isTimeout?: boolean; isRejection?: boolean } = {},
  ) {
    // Fixed, because the SDKs drop the cause of an error whose message speaks of a timeout.
    super('A model call failed.');
  }
}

interface Rule {
  statuses: number[];
  /** Where given, the response body must match too. */
  body?: RegExp;
  kind: FaultKind;
  reason: (settings: ProviderSettings) => string;
}

const wrongKey: Rule['reason'] = ({ host, apiKeyEnv }) =>
  apiKeyEnv
    ? `${host} refused the key. Check ${apiKeyEnv}, and that it may use this model.`
    : `${host} wants a key. Name its environment variable in the provider's apiKeyEnv.`;
const noQuota: Rule['reason'] = ({ host }) =>
  `The quota or credit at ${host} is used up. Raise it, then run again.`;
const unknownModel: Rule['reason'] = ({ host }) =>
  `${host} does not know this model. Check its name and the provider's baseUrl.`;
const overflow: Rule['reason'] = () =>
  "The prompt does not fit the model's context. Set the provider's contextTokens, or lower it.";

/** The first that matches applies. */
const rules: Rule[] = [
  { statuses: [401, 403], kind: 'fatal', reason: wrongKey },
  { statuses: [400], body: /API key not valid|API_KEY_INVALID/, kind: 'fatal', reason: wrongKey },
  { statuses: [402], kind: 'fatal', reason: noQuota },
  { statuses: [429], body: /insufficient_quota/, kind: 'fatal', reason: noQuota },
  { statuses: [400], body: /credit balance|(spend|usage)[ _]limit/i, kind: 'fatal', reason: noQuota },
  {
    statuses: [400, 404, 422, 500],
    body: /(does not|doesn't|that) support (images|image input|vision|multimodal)|image inputs? (is|are) not supported|not a multimodal model|image_url is only supported|unknown variant .image_url|required for image input/i,
    kind: 'no-images',
    reason: ({ host }) => `${host} takes no images for this model.`,
  },
  {
    statuses: [400, 404, 422, 500],
    body: /(does not|that) support (tools|tool use|function calling)|enable-auto-tool-choice|tools param requires/i,
    kind: 'fatal',
    reason: ({ host }) =>
      `${host} takes no tools for this model. Turn tool calling on there, or drop +tools.`,
  },
  { statuses: [404, 405], kind: 'fatal', reason: unknownModel },
  {
    statuses: [400],
    body: /model_not_found|model not exist|(invalid|unknown) model/i,
    kind: 'fatal',
    reason: unknownModel,
  },
  { statuses: [413], kind: 'call', reason: overflow },
  {
    statuses: [400],
    body: /context_length_exceeded|prompt is too long|maximum context length|exceed_context_size|input token count/i,
    kind: 'call',
    reason: overflow,
  },
  { statuses: [400], body: /content_filter/, kind: 'filtered', reason: () => 'The prompt was filtered.' },
  {
    statuses: [400, 422],
    body: /unsupported_(parameter|value)|response_format|output_config|prompt_cache_|cache_control|max_tokens is too large/,
    kind: 'fatal',
    reason: ({ host }) =>
      `${host} refused a setting for this model. Check the provider's temperature, reasoningEffort, reasoningTokens, tokenLimitName, structuredOutput and cacheBreakpoints.`,
  },
  {
    statuses: [301, 302, 303, 307, 308],
    kind: 'fatal',
    reason: ({ host }) =>
      `${host} answered with a redirect, which is never followed. Set the provider's baseUrl to the final address.`,
  },
];

const LONGEST_RETRY_AFTER_MS = 300_000;

type ResponseHeaders = Record<string, string | string[] | undefined>;

export function httpFault(
  { status, headers, body }: { status: number; headers: ResponseHeaders; body: string },
  settings: ProviderSettings,
): CallFault {
  const rule = rules.find((each) => each.statuses.includes(status) && (each.body?.test(body) ?? true));
  // A gateway that gives up leaves the model at work behind it, and a filter may have read the prompt.
  const isGateway = status === 408 || (status > 500 && status !== 503 && status !== 529);
  const isRejection = status >= 300 && !isGateway && rule?.kind !== 'filtered';
  if (rule) return new CallFault(rule.kind, rule.reason(settings), { isRejection });

  const wait = retryAfterMs((name) => headers[name]?.toString());
  const detail = { retryAfterMs: wait, isRejection };
  // Such as a daily limit: every other call would be told the same.
  if (wait !== undefined && wait > LONGEST_RETRY_AFTER_MS)
    return new CallFault(
      'fatal',
      `${settings.host} asks for a wait of ${Math.ceil(wait / 60_000)} minutes. Retry after that.`,
      detail,
    );
  // Anthropic's rate limits say when to come back; its spending limits do not.
  if (status === 429 && settings.kind === 'anthropic' && wait === undefined)
    return new CallFault('maybe-quota', noQuota(settings), detail);
  if (status === 429)
    return new CallFault('rate-limit', `${settings.host} kept limiting the rate. Lower concurrency.`, detail);
  const mayPass = status === 408 || status === 409 || status >= 500;
  return new CallFault(mayPass ? 'transient' : 'call', `${settings.host} answered HTTP ${status}.`, detail);
}

/** Looks through the SDKs' wrapping. What has no cause of ours is a reply that could not be read. */
export function faultOf(error: unknown, host: string): CallFault {
  for (let cause = error; cause instanceof Error; cause = cause.cause)
    if (cause instanceof CallFault) return cause;
  return new CallFault(
    'transient',
    `${host} sent something other than a model's reply. Check the provider's kind and baseUrl.`,
  );
}
