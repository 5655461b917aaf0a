/** Nothing inside can open or close a tag, or spell a chat template's `<|token|>`. "<5" stays as it is. */
export const fenced = (tag: string, text: string): string =>
  `<${tag}>\n${text.replace(/<(?![\s=]{0,3}[-.]?\d)/g, '&lt;')}\n</${tag}>`;
