import { parse } from 'yaml';
import { z } from 'zod';
import { parseInput } from '../../server/errors.ts';
import { frequencies, languages, races, relations, smokingStatuses } from './codes.ts';
import type { Tables } from './tables.ts';

const text = z.string();
const keyOf = <Key extends string>(table: Record<Key, unknown>) => z.enum(Object.keys(table) as Key[]);
const list = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);
const phone = text.regex(/^\d{3}-555-01\d\d$/, 'use a number reserved for fiction, like 413-555-0142');

/** A short phrase, split into the pattern's named groups. */
const phrase = (pattern: RegExp, example: string) =>
  text.regex(pattern, `write it like "${example}"`).transform((written): unknown => ({
    ...pattern.exec(written)?.groups,
  }));

/** A YAML map as a list of pairs, so that its keys can be parsed too. */
const pairs = <Key extends z.ZodType, Value extends z.ZodType>(key: Key, value: Value) =>
  z
    .record(text, z.unknown())
    .transform((map): unknown => Object.entries(map))
    .pipe(z.array(z.tuple([key, value])))
    .default([]);

function eventSchema(tables: Tables) {
  const diagnosis = phrase(
    /^(?<condition>\S+)(?: since (?<since>\d{4}(-\d\d){0,2}))?$/,
    'htn since 2014',
  ).pipe(z.object({ condition: tables.conditions.byKey, since: text.optional() }));
  const regimen = {
    drug: tables.drugs.byKey,
    dose: z.coerce.number().optional(),
    frequency: keyOf(frequencies),
  };
  const order = phrase(
    /^(?<drug>\S+)(?: (?<dose>[\d.]+))? (?<frequency>\S+)(?: (?<days>\d+)d)? for (?<reason>\S+)$/,
    'prednisone-20 40 daily 5d for gout',
  ).pipe(
    z.object({
      ...regimen,
      days: z.coerce.number().optional(),
      reason: text,
    }),
  );
  const taken = phrase(/^(?<drug>\S+)(?: (?<dose>[\d.]+))? (?<frequency>\S+)$/, 'naproxen-500 bid').pipe(
    z.object(regimen),
  );
  const allergy = phrase(
    /^(?<allergen>\S+)(?: (?<severity>\S+) (?<reaction>.+))?$/,
    'penicillin moderate hives',
  ).pipe(
    z.object({
      allergen: tables.allergens.byKey,
      severity: z.enum(['mild', 'moderate', 'severe']).optional(),
      reaction: text.optional(),
    }),
  );
  const result = z.union([z.number(), text.regex(/^[<>][\d.]+$/)]);
  return z.strictObject({
    date: z.iso.date(),
    kind: z.enum(['visit', 'call', 'admission', 'ward', 'discharge', 'message', 'death']).default('visit'),
    by: tables.staff.byKey.optional(),
    reason: text.optional(),
    bp: text.regex(/^\d+\/\d+$/).optional(),
    vitals: pairs(tables.measures.byKey, result),
    smoking: keyOf(smokingStatuses).optional(),
    labs: pairs(tables.measures.byKey, result),
    pending: pairs(tables.measures.byKey, result),
    diagnose: list(diagnosis),
    resolve: list(text),
    allergies: list(allergy),
    stop: pairs(text, text),
    start: list(order),
    reported: list(taken),
    vaccines: list(tables.vaccines.byKey),
    procedures: pairs(tables.procedures.byKey, text),
    procedureNote: text.optional(),
    imaging: z
      .strictObject({ title: text, findings: text, impression: text, cardiology: z.boolean().default(false) })
      .optional(),
    referral: z.strictObject({ to: text, reason: text, letter: text }).optional(),
    plan: list(text),
    billed: pairs(text.regex(/^[A-Z]\d\w(\.\w{1,4})?$/, 'use an ICD-10-CM code, like R53.83'), text),
    message: text.optional(),
    reply: text.optional(),
    note: text.optional(),
  });
}

function storySchema(tables: Tables) {
  return z
    .strictObject({
      patient: z.strictObject({
        given: text,
        family: text,
        sex: z.enum(['female', 'male']),
        born: z.iso.date(),
        race: keyOf(races),
        hispanic: z.boolean().default(false),
        language: keyOf(languages),
        street: text,
        phone,
        doctor: tables.staff.byKey,
        contact: z.strictObject({ given: text, family: text, relation: keyOf(relations), phone }),
      }),
      usual: pairs(tables.measures.byKey, z.number()),
      events: z
        .array(eventSchema(tables))
        .refine(
          (events) => events.every(({ date }, index) => date > (events[index - 1]?.date ?? '')),
          'dates must rise',
        ),
    })
    .transform((story) => ({
      ...story,
      events: story.events.map(({ by = story.patient.doctor, ...event }) => ({ ...event, by })),
    }));
}

export type Story = z.output<ReturnType<typeof storySchema>>;
export type StoryEvent = Story['events'][number];

export const parseStory = (yaml: string, file: string, tables: Tables): Story =>
  parseInput(storySchema(tables), parse(yaml), file, 'See fhir-fixtures/README.md for the format.');
