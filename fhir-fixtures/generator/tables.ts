import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { z } from 'zod';
import { parseInput } from '../../server/errors.ts';

const text = z.string();
const number = z.coerce.number<string>();

/** `3.5..5.1`, `..99` or `60..` */
const range = text.regex(/^[\d.]*\.\.[\d.]*$/).transform((written) => {
  const [low, high] = written.split('..').map((end) => (end === '' ? undefined : Number(end)));
  return { low, high };
});

export function readTables(folder: string) {
  function table<Shape extends z.ZodRawShape>(name: string, shape: Shape) {
    const file = `${name}.csv`;
    const cells = parse(readFileSync(join(folder, file)), {
      columns: true,
      cast: (cell) => cell || undefined,
    });
    const row = z.intersection(z.object({ key: text }), z.object(shape));
    const rows = parseInput(z.array(row), cells, file, 'Correct that row.');
    /** A schema that turns a key written in a story into its row. */
    const byKey = text.transform((key, context) => {
      const found = rows.find((candidate) => candidate.key === key);
      if (!found) context.addIssue(`"${key}" is not in ${file}`);
      return found ?? z.NEVER;
    });
    return { rows, byKey };
  }

  const panels = table('panels', { loinc: text, display: text, name: text });
  const sites = table('sites', { name: text, phone: text, street: text });
  return {
    measures: table('measures', {
      category: z.enum(['laboratory', 'vital-signs', 'survey']),
      panel: panels.byKey.optional(),
      loinc: text,
      name: text,
      display: text,
      ucum: text,
      unit: text.optional(),
      digits: number,
      typical: number.optional(),
      spread: number.default(0),
      range: range.optional(),
      femaleRange: range.optional(),
      critical: range.optional(),
    }),
    conditions: table('conditions', {
      snomed: text,
      icd10: text,
      name: text,
      course: z.enum(['chronic', 'acute']),
      stageOf: text.optional(),
    }),
    drugs: table('drugs', {
      rxnorm: text.optional(),
      name: text,
      dose: number,
      unit: z.enum(['mg', 'mcg', 'g', 'mg/m2', 'mcg/h', 'unit', 'tablet', 'puff']),
      route: z.enum(['oral', 'intravenous', 'subcutaneous', 'inhaled', 'sublingual']),
    }),
    allergens: table('allergens', {
      system: z.enum(['snomed', 'rxnorm']),
      code: text,
      name: text,
      category: z.enum(['medication', 'food', 'environment']).optional(),
      type: z.enum(['allergy', 'intolerance']).optional(),
    }),
    vaccines: table('vaccines', { cvx: text, name: text }),
    procedures: table('procedures', {
      snomed: text.optional(),
      name: text,
      report: text.optional(),
      section: z.enum(['radiology', 'cardiology']).optional(),
    }),
    staff: table('staff', {
      given: text,
      family: text,
      degree: text,
      specialty: text,
      site: sites.byKey,
      notes: z.enum(['text/plain', 'text/html']),
    }),
  };
}

export type Tables = ReturnType<typeof readTables>;
export type Row<Name extends keyof Tables> = Tables[Name]['rows'][number];
