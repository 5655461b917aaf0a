import { InvalidArgumentError } from 'commander';

export const wholeNumber =
  (min: number, max = 2 ** 31 - 1) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const limit = Number(text) > max ? `${max} or less` : `${min} or more`;
    throw new InvalidArgumentError(`Give a whole number, ${limit}.`);
  };

/** A list with commas, which adds to any given before it. `\,` is a comma within a name. */
export const names = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(/(?<!\\),/).map((name) => name.replaceAll('\\,', ',').trim()),
];
