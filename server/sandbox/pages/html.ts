import { escape } from 'es-toolkit';

export interface Markup {
  readonly markup: string;
}

type Content = Markup | string | number | false | Content[];

function render(content: Content): string {
  if (content === false) return '';
  if (Array.isArray(content)) return content.map(render).join('');
  if (typeof content === 'object') return content.markup;
  return escape(String(content));
}

/** Escapes everything put into it, except other `html`. */
export const html = (strings: TemplateStringsArray, ...contents: Content[]): Markup => ({
  markup: String.raw({ raw: strings }, ...contents.map(render)),
});

export const link = (path: string, query: Record<string, string>): string =>
  `${path}?${new URLSearchParams(query).toString()}`;
