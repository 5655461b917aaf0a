import { createHash } from 'node:crypto';
import { isObject } from '../json.ts';
import type { RawResource } from '../chart/files.ts';
import { indexCharts, type Charts } from './charts.ts';
import { textsAt, valuesAt } from './fields.ts';
import type { Dialect, Profile } from './profiles.ts';

/** Changes the resources, which are copies, and gives any new ones. */
type Rewrite = (resources: RawResource[], iss: string) => RawResource[] | void;

const objectsAt = (value: unknown, ...paths: string[]): Record<string, unknown>[] =>
  paths.flatMap((path) => valuesAt(value, path)).filter(isObject);

const attachmentsOf = (resource: RawResource) =>
  objectsAt(resource, resource.resourceType === 'Media' ? 'content' : 'content.attachment', 'presentedForm');

const digest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 24);

function eachObject(value: unknown, visit: (object: Record<string, unknown>) => void): void {
  if (isObject(value)) visit(value);
  if (typeof value === 'object' && value) for (const part of Object.values(value)) eachObject(part, visit);
}

const LONG_ID = 'e'.padEnd(94, 'X7q.k-');
/** Their ids are typed by people, or come with a launch. */
const SHORT_ID_TYPES = ['Patient', 'Practitioner', 'Group', 'List'];

const UNIT_SPELLINGS = new Map([
  ['10*3/uL', 'x10e3/uL'],
  ['10*6/uL', 'x10e6/uL'],
  ['mL/min/{1.73_m2}', 'mL/min/1.73'],
]);
const BODY_WEIGHT = '29463-7';

const REWRITES: Record<Dialect, Rewrite> = {
  'medication-references': (resources) =>
    resources.flatMap((resource) => {
      const code = resource.medicationCodeableConcept;
      if (resource.resourceType !== 'MedicationRequest' || !code) return [];
      const id = digest(code);
      const [display] = textsAt(code, 'text', 'coding.display');
      resource.medicationReference = { reference: `Medication/${id}`, display };
      delete resource.medicationCodeableConcept;
      return { resourceType: 'Medication', id, code };
    }),

  'binary-notes': (resources) =>
    resources.flatMap((resource) =>
      attachmentsOf(resource).flatMap((attachment, index) => {
        const { contentType = 'text/plain', data } = attachment;
        if (!data) return [];
        const id = digest([resource.resourceType, resource.id, index]);
        attachment.url = `Binary/${id}`;
        delete attachment.data;
        return { resourceType: 'Binary', id, contentType, data };
      }),
    ),

  'absolute-attachments'(resources, iss) {
    for (const attachment of resources.flatMap(attachmentsOf))
      attachment.url &&= textsAt(attachment, 'url')[0]?.replace(/^(?=Binary\/)/, `${iss}/`);
  },

  'empty-attachments'(resources) {
    for (const { content } of resources)
      if (Array.isArray(content)) content.unshift({ attachment: { contentType: 'text/plain' } });
  },

  'local-codings'(resources, iss) {
    for (const { coding } of resources.flatMap((resource) => objectsAt(resource, 'code', 'type')))
      if (Array.isArray(coding)) coding.push({ system: `${iss}/codeSet/72`, code: digest(coding[0] ?? '') });
  },

  'text-units'(resources) {
    for (const resource of resources.filter(({ resourceType }) => resourceType === 'Observation')) {
      const isWeight = textsAt(resource, 'code.coding.code').includes(BODY_WEIGHT);
      eachObject(resource, (quantity) => {
        const [unit] = textsAt(quantity, 'unit', 'code');
        if (typeof quantity.value !== 'number' || !unit) return;
        if (isWeight && unit === 'kg')
          Object.assign(quantity, { value: Number((quantity.value * 1000).toPrecision(12)), unit: 'g' });
        else quantity.unit = UNIT_SPELLINGS.get(textsAt(quantity, 'code')[0] ?? unit) ?? unit;
        delete quantity.system;
        delete quantity.code;
      });
    }
  },

  'no-last-updated'(resources) {
    for (const { meta } of resources) if (isObject(meta)) delete meta.lastUpdated;
  },

  'long-ids'(resources) {
    const renamed = new Map<unknown, string>();
    for (const resource of resources) {
      const { resourceType: type, id } = resource;
      if (SHORT_ID_TYPES.includes(type)) continue;
      resource.id = LONG_ID + id;
      renamed.set(`${type}/${id}`, `${type}/${resource.id}`);
    }
    eachObject(resources, (object) => {
      for (const field of ['reference', 'url'])
        if (renamed.has(object[field])) object[field] = renamed.get(object[field]);
    });
  },
};

/** The same charts, as that kind of server would write them. */
export function inDialect(charts: Charts, { dialects }: Profile, iss: string): Charts {
  if (dialects.length === 0) return charts;
  let resources = structuredClone(
    charts.types.flatMap((type) => charts.list(type).map(({ resource }) => resource)),
  );
  for (const dialect of dialects) resources = resources.concat(REWRITES[dialect](resources, iss) ?? []);
  return indexCharts(resources);
}
