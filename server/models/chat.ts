import { partsText, type Part } from '../cases/case.ts';
import type { Candidate, PricedModel, Task, Transcript, Usage } from './candidate.ts';
import type { Role } from './spending.ts';

export interface ToolSpec {
  name: string;
  description: string;
  /** A JSON schema of an object. Providers cache it: no chart text. */
  parameters: Record<string, unknown>;
}

export interface ToolCall {
  id: string;
  name: string;
  /** Unchecked. Arguments that are not JSON come as the string that the model wrote. */
  input: unknown;
}

export interface ToolResult {
  /** Of the call that it answers. */
  id: string;
  text: string;
  isError?: boolean;
}

interface AssistantTurn {
  text: string;
  toolCalls?: ToolCall[];
  /** A turn with tool calls as the provider wrote it, thinking included, which it needs back unchanged. */
  native?: unknown[];
}

export type Message =
  | { role: 'user'; parts: Part[] }
  | ({ role: 'assistant' } & AssistantTurn)
  /** Follows an assistant's turn with tool calls, and answers every one of them. */
  | { role: 'tool'; results: ToolResult[] };

/** A reply, as it goes back into its conversation. Providers refuse a message that holds nothing. */
export const assistantMessage = ({ text, toolCalls, native }: AssistantTurn): Message => ({
  role: 'assistant',
  text: toolCalls || text.trim() ? text : '(No answer.)',
  toolCalls,
  native,
});

/**
 * The two formats differ only in how they spell an image and a cache mark, which ends the first `upTo`
 * characters. Plain text goes as a string, which all servers take.
 */
export function wireMessage<Image, Mark>(
  message: Exclude<Message, { role: 'tool' }>,
  image: (part: Part & { type: 'image' }) => Image,
  cache: { upTo: number | undefined; mark: Mark },
) {
  if (message.role === 'assistant') return { role: message.role, content: message.text };
  const { role, parts } = message;
  const block = (text: string) => ({ type: 'text' as const, text });
  if (parts.some((part) => part.type === 'image'))
    return { role, content: parts.map((part) => (part.type === 'text' ? block(part.text) : image(part))) };
  const text = partsText(parts);
  const { upTo, mark } = cache;
  // Anthropic refuses a blank block.
  if (!upTo || !text.slice(0, upTo).trim() || !text.slice(upTo).trim()) return { role, content: text };
  return { role, content: [{ ...block(text.slice(0, upTo)), ...mark }, block(text.slice(upTo))] };
}

export interface ChatRequest extends Pick<Task, 'isUnderWay'> {
  system?: string;
  messages: Message[];
  /** For the visible reply; the provider adds its allowance for reasoning. */
  maxOutputTokens: number;
  /** A JSON schema for the reply, sent where the server takes one. Providers cache it: no chart text. */
  schema?: Record<string, unknown>;
  /** Whose spending it is; by default the benchmark's. */
  role?: Role;
  /** How many characters at the start of the first message other calls, made at the same time, may share. */
  sharedLength?: number;
  tools?: ToolSpec[];
  /** `none` forbids further calls. The tools stay declared, as earlier calls and the cache require. */
  toolChoice?: 'auto' | 'none';
}

function textOf(message: Message): string {
  if (message.role === 'user') return partsText(message.parts);
  if (message.role === 'tool') return message.results.map(({ id, text }) => `${id} ${text}`).join('\n');
  const { text, toolCalls, native } = message;
  if (native) return JSON.stringify(native);
  return toolCalls ? text + JSON.stringify(toolCalls) : text;
}

/** The system message's text comes first, then each message's, then the tools'. */
export function contentsOf({
  system = '',
  messages,
  tools,
}: Pick<ChatRequest, 'system' | 'messages' | 'tools'>) {
  const parts = messages.flatMap((message) => (message.role === 'user' ? message.parts : []));
  return {
    texts: [system, ...messages.map(textOf), ...(tools ? [JSON.stringify(tools)] : [])],
    images: parts.flatMap((part) => (part.type === 'image' ? part.base64 : [])),
  };
}

export function bytesOf(request: ChatRequest): number {
  const { texts, images } = contentsOf(request);
  return [...texts, ...images].reduce((bytes, content) => bytes + Buffer.byteLength(content), 0);
}

interface WireRequest extends ChatRequest {
  /** Set where the provider takes breakpoints. Without `upTo`, nothing is to be cached. */
  cache?: { upTo: number | undefined };
}

export interface WireReply extends AssistantTurn {
  /** A turn that ends in tool calls is `ok`; no other has any. */
  status: 'ok' | 'truncated' | 'refused';
  version?: string;
  usage: Usage | null;
}

/** One attempt at one call, in one provider's format. It throws on any fault. */
export type Wire = (model: string, request: WireRequest, signal: AbortSignal) => Promise<WireReply>;

export type ChatReply = Omit<Transcript, 'replies' | 'trace' | 'toolUse'> & AssistantTurn;

/** A model behind its provider's scheduler. Candidates and jurors are built on it. */
export interface ChatModel extends PricedModel {
  /** Rejects only when cancelled or out of budget; any other fault is a `failed` reply. */
  chat: (request: ChatRequest, signal: AbortSignal) => Promise<ChatReply>;
}

export type Spent = Pick<Transcript, 'usage' | 'cost' | 'latencyMs'>;

const addUsage = (a: Usage | null, b: Usage | null): Usage | null =>
  a &&
  b && {
    inputTokens: a.inputTokens + b.inputTokens,
    cachedTokens: a.cachedTokens + b.cachedTokens,
    cacheWriteTokens: (a.cacheWriteTokens ?? 0) + (b.cacheWriteTokens ?? 0),
    outputTokens: a.outputTokens + b.outputTokens,
  };

/** Of calls made one after another. What is unknown for one call is unknown for them all. */
export const totalSpent = (calls: Spent[]): Spent =>
  calls.reduce<Spent>(
    (total, { usage, cost, latencyMs }) => ({
      usage: addUsage(total.usage, usage),
      cost: typeof total.cost === 'number' && typeof cost === 'number' ? total.cost + cost : null,
      latencyMs: total.latencyMs + latencyMs,
    }),
    { usage: { inputTokens: 0, cachedTokens: 0, outputTokens: 0 }, cost: 0, latencyMs: 0 },
  );

/** The plain way to answer a case: its turns as one conversation, which ends at the first incomplete reply. */
export function conversing({ chat, ...info }: ChatModel): Candidate {
  return {
    ...info,
    async answer({ turns, maxOutputTokens, isUnderWay }, signal) {
      let messages: Message[] = [];
      let transcript: Transcript = { status: 'ok', replies: [], ...totalSpent([]) };
      for (const { parts } of turns) {
        messages = [...messages, { role: 'user', parts }];
        const { text, ...reply } = await chat({ messages, maxOutputTokens, isUnderWay }, signal);
        transcript = {
          ...reply,
          replies: reply.status === 'failed' ? transcript.replies : [...transcript.replies, text],
          ...totalSpent([transcript, reply]),
        };
        if (reply.status !== 'ok') break;
        messages = [...messages, assistantMessage({ text })];
      }
      return transcript;
    },
  };
}
