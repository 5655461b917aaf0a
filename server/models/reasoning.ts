import { contentsOf, type ChatRequest } from './chat.ts';

const CLOSING_TAG = '</think>';
/** To the end, where the reply was cut off. A closing tag between quotation marks ends nothing. */
const OPENED = /^\s*<think>[^]*?(?:(?:(?<![`"'“‘])<\/think>|<\/think>(?![`"'”’]))\s*|$)/;
/** The same tag, unless it stands between quotation marks or among the words of a sentence. */
const LONE_END = /<\/think>(?<![\p{L}\d,:] <\/think>)(?:(?<![`"'“‘]<\/think>)|(?![`"'”’]))\s*/u;

/**
 * A server without a reasoning parser leaves reasoning in the text, where it would be scored and unblind raters.
 * Where the chat template wrote the opening tag, only the closing one shows, and an answer may merely quote that.
 */
export function withoutReasoning(text: string, request: ChatRequest): string {
  if (OPENED.test(text)) return text.replace(OPENED, '');
  const end = text.includes(CLOSING_TAG) ? LONE_END.exec(text) : null;
  if (!end) return text;
  const isQuoted =
    /<think>/.test(text.slice(0, end.index)) ||
    contentsOf(request).texts.some((sent) => sent.includes(CLOSING_TAG));
  return isQuoted ? text : text.slice(end.index + end[0].length);
}
