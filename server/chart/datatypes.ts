import { z } from 'zod';
import { withoutSystem } from './needs.ts';
import { parseTime } from './time.ts';
import type { Quantity } from './timeline.ts';
import { shownUnit } from './units.ts';

// These schemas are the allow-list: zod strips every field that they do not name.

/** Absent, or null as some exporters write it. */
export const maybe = <T extends z.ZodType>(schema: T) =>
  schema.nullish().transform((value) => value ?? undefined);
export const list = <T extends z.ZodType>(schema: T) =>
  z
    .array(schema)
    .nullish()
    .transform((values) => values ?? []);

export const string = maybe(z.string());
/** Some exporters quote their numbers. */
export const number = maybe(
  z.union([
    z.number(),
    z
      .string()
      .regex(/^-?\d+(\.\d+)?$/)
      .transform(Number),
  ]),
);

/** A date that cannot be read fails its resource: ignoring it could admit the resource too early. */
export const time = maybe(
  z.string().transform((text, context) => {
    const parsed = parseTime(text);
    if (!parsed) context.issues.push({ code: 'custom', message: 'Not a FHIR date', input: undefined });
    return parsed;
  }),
);
export const period = maybe(z.object({ start: time, end: time }));

export const coding = z.object({ system: string, code: string, display: string });
export const concept = z.object({ text: string, coding: list(coding) });
type Concept = z.infer<typeof concept>;

export const reference = z.object({ reference: string, display: string });
export const quantity = z.object({ value: number, comparator: string, unit: string, code: string });

/** `Type/id` of a relative, absolute or versioned reference. Other forms stay as they are. */
export const referenceKey = (url: string): string =>
  /(?:^|\/)([A-Z][A-Za-z]+\/[^/?]+)(?:\/_history\/[^/]+)?$/.exec(url)?.[1] ?? url;

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** SNOMED CT's semantic tags, and the parts of a LOINC name that a clinician would not say. */
const TERMINOLOGY_NOISE =
  / \((?:disorder|finding|procedure|situation|substance|organism|product|person|event|environment|qualifier value|regime\/therapy|morphologic abnormality|observable entity|physical object|record artifact|medicinal product|clinical drug)\)| \[(?:Mass|Moles|#|Units|Enzymatic activity|Entitic (?:[Vv]olume|[Mm]ass|mean volume)|Volume|Ratio|Presence|Score)(?: [Ff]raction| [Rr]atio| Rate)?(?:\/\u200B?(?:[Vv]olume|[Mm]ass|[Aa]rea|[Tt]ime))?\]| in Serum(?: or Plasma|, Plasma or Blood)|\/Hemoglobin\.total in Blood| by Automated count| panel with all children optional/g;

export const withoutNoise = (text: string): string => text.replace(TERMINOLOGY_NOISE, '');

/** The concept in words, or else its code. */
export function nameOf(value: Concept | undefined): string | undefined {
  const codings = value?.coding.filter(({ system }) => !/NullFlavor|data-absent-reason/.test(system ?? ''));
  const name = value?.text?.trim() || codings?.find(({ display }) => display)?.display || codings?.[0]?.code;
  return name ? withoutNoise(oneLine(name)) : undefined;
}

export function codesOf(...values: (Concept | undefined)[]): string[] {
  const codes: string[] = [];
  for (const value of values)
    for (const { system = '', code } of value?.coding ?? []) if (code) codes.push(`${system}|${code}`);
  return codes;
}

export const bareCodes = (...values: (Concept | undefined)[]): string[] =>
  codesOf(...values).map(withoutSystem);

/** Four significant digits, or two decimals if that is more. References are computed from what is shown. */
export const rounded = (value: number): number =>
  Number(Math.abs(value) >= 10 ? value.toFixed(2) : value.toPrecision(4));

export function quantityOf(value: z.infer<typeof quantity> | undefined): Quantity | undefined {
  if (value?.value === undefined) return undefined;
  return {
    number: rounded(value.value),
    unit: shownUnit(oneLine(value.unit ?? value.code ?? '')),
    ...(value.comparator && { comparator: comparatorOf(value.comparator) }),
  };
}

export function inWords(value: z.infer<typeof quantity> | undefined): string | undefined {
  const read = quantityOf(value);
  return read && `${read.comparator ?? ''}${read.number} ${read.unit}`.trim();
}

const comparatorOf = (text: string): string => (/^[<>]=?$/.test(text) ? text : '~');

export const joined = (parts: (string | false | undefined)[], separator = ', '): string | undefined =>
  parts.filter(Boolean).join(separator) || undefined;

export const reasonFields = { reasonCode: list(concept), reasonReference: list(reference) };

export const reasonsOf = (resource: z.infer<z.ZodObject<typeof reasonFields>>): string[] => [
  ...codesOf(...resource.reasonCode),
  ...resource.reasonReference.flatMap(({ reference }) =>
    reference ? [referenceKey(reference).replace('urn:uuid:', 'Condition/')] : [],
  ),
];
