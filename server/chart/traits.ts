import { z } from 'zod';
import { unique } from '../collections.ts';
import { coding, concept, list, maybe, string } from './datatypes.ts';

/** Coarse categories from fixed lists, for results by subgroup. No view of a chart holds them. */
export interface Traits {
  race: string;
  language: string;
}

export interface ReadOptions {
  /** Also keeps the patient's race and preferred language. */
  subgroups?: boolean;
}

export const UNKNOWN = 'unknown';

/** The OMB categories and "other race", in the CDC's Race and Ethnicity code system, as US Core uses them. */
const RACES = new Map([
  ['1002-5', 'American Indian or Alaska Native'],
  ['2028-9', 'Asian'],
  ['2054-5', 'Black or African American'],
  ['2076-8', 'Native Hawaiian or Other Pacific Islander'],
  ['2106-3', 'White'],
  ['2118-8', 'Middle Eastern or North African'],
  ['2131-1', 'another race'],
]);

/** BCP 47 and ISO 639-2 codes, and the name as a server without codes gives it. */
const LANGUAGES = {
  English: /^(?:en|eng|english)(?:$|[-_ ])/i,
  Spanish: /^(?:es|spa|spanish|español)(?:$|[-_ ;])/i,
  Chinese: /^(?:zh|zho|chi|cmn|yue|chinese|mandarin|cantonese)(?:$|[-_ ])/i,
};
const NO_LANGUAGE = /^(?:und|unk|asku|ni|zxx|unknown|declined|refused|not |asked|unable|patient )/i;

const value = z.object({ url: string, valueCoding: maybe(coding), valueCodeableConcept: maybe(concept) });
const extensions = list(maybe(value.extend({ extension: list(value) })).catch(undefined)).catch([]);
const communications = list(z.object({ language: concept, preferred: maybe(z.boolean()) })).catch([]);

/** US Core nests its categories; its earlier versions and other guides give one concept. */
function raceOf(extension: unknown): string {
  const races = unique(
    extensions
      .parse(extension)
      .flatMap((each) => (each && /[-/]race$/i.test(each.url ?? '') ? [each, ...each.extension] : []))
      .flatMap(({ valueCoding, valueCodeableConcept }) => [
        valueCoding,
        ...(valueCodeableConcept?.coding ?? []),
      ])
      .flatMap((each) => RACES.get(each?.code ?? '') ?? []),
  );
  return races.length > 1 ? 'more than one race' : (races[0] ?? UNKNOWN);
}

/** The language marked as preferred, or the only one given. */
function languageOf(communication: unknown): string {
  const spoken = communications.parse(communication);
  const preferred = spoken.filter((each) => each.preferred);
  const languages = unique(
    (preferred.length > 0 ? preferred : spoken.filter((each) => each.preferred !== false)).map(
      ({ language }) => {
        const names = [
          ...language.coding.flatMap(({ code, display }) => [code, display]),
          language.text,
        ].filter((name): name is string => Boolean(name));
        const known = Object.entries(LANGUAGES).find(([, pattern]) =>
          names.some((name) => pattern.test(name)),
        );
        const isNamed = names.length > 0 && !names.some((name) => NO_LANGUAGE.test(name));
        return known?.[0] ?? (isNamed ? 'another language' : UNKNOWN);
      },
    ),
  );
  return languages.length === 1 ? languages[0]! : UNKNOWN;
}

export const traitsOf = (patient: Record<string, unknown>): Traits => ({
  race: raceOf(patient.extension),
  language: languageOf(patient.communication),
});
