import { z } from 'zod';
import { concept, joined, list, maybe, nameOf, oneLine, reference, string } from '../datatypes.ts';
import type { Lookup } from './reader.ts';

export const medication = z.object({
  id: string,
  code: maybe(concept),
  identifier: list(z.object({ system: string, value: string })),
  ingredient: list(z.object({ itemCodeableConcept: maybe(concept), itemReference: maybe(reference) })),
});

/** A mixture refers to further Medications. */
export const ingredientReferences = (resource: unknown): string[] =>
  (medication.safeParse(resource).data?.ingredient ?? []).flatMap(
    ({ itemReference }) => itemReference?.reference ?? [],
  );

function drugName(
  link: z.infer<typeof reference> | undefined,
  find: (url: string) => unknown,
  isIngredient = false,
): string | undefined {
  if (link?.display) return oneLine(link.display);
  const drug = medication.safeParse(find(link?.reference ?? '')).data;
  if (!drug) return undefined;
  // MIMIC-IV gives a bare product code, and the name as an identifier.
  const listedName = drug.identifier.find(({ system }) => system?.endsWith('medication-name'))?.value;
  const parts = isIngredient ? [] : drug.ingredient;
  return (
    listedName ??
    nameOf(drug.code) ??
    joined(
      parts.map((part) => nameOf(part.itemCodeableConcept) ?? drugName(part.itemReference, find, true)),
      ' + ',
    )
  );
}

/** The three ways in which a resource names its drug. */
export const drugFields = {
  medicationCodeableConcept: maybe(concept),
  medicationReference: maybe(reference),
  // Anything may be contained; what is no Medication is left empty.
  contained: list(maybe(medication).catch(undefined)),
};

type Drug = z.infer<z.ZodObject<typeof drugFields>>;

/** The Medications that naming this drug will look up. */
export function drugReferences({ medicationReference: link, contained }: Drug): (string | undefined)[] {
  if (link?.display) return [];
  const inside = contained.find((each) => `#${each?.id}` === link?.reference);
  return [link?.reference, ...ingredientReferences(inside)].filter((url) => !url?.startsWith('#'));
}

export function drugOf(resource: Drug, lookup: Lookup): string {
  const find = (url: string): unknown =>
    resource.contained.find((each) => `#${each?.id}` === url) ?? lookup(url);
  const name = nameOf(resource.medicationCodeableConcept) ?? drugName(resource.medicationReference, find);
  // A bare product number names nothing, but it does tell one drug from another.
  return name && /\p{L}/u.test(name) ? name : `Medicine (name not available)${name ? ` ${name}` : ''}`;
}
