import { fail, type Reading, type Scene } from './chart.ts';
import { fullName, recordNumber, signature } from './people.ts';
import { ageOn, writtenDate } from './time.ts';

function facts({ chart, event, start }: Scene): Record<string, string | undefined> {
  const { patient } = chart.story;
  const vitals = event.vitals.map(([{ key, name, category, unit, ucum }]) =>
    category === 'vital-signs'
      ? `${name.toLowerCase()} ${chart.readings.get(key)?.at(-1)?.written} ${unit ?? ucum}`.replace(
          / ([%/])/,
          '$1',
        )
      : '',
  );
  return {
    name: fullName(patient),
    given: patient.given,
    family: patient.family,
    age: String(ageOn(event.date, patient.born)),
    born: writtenDate(Date.parse(patient.born), 'numeric'),
    mrn: recordNumber(chart),
    phone: patient.phone,
    street: patient.street,
    contact: fullName(patient.contact),
    'contact.given': patient.contact.given,
    'contact.phone': patient.contact.phone,
    author: signature(event.by),
    specialty: event.by.specialty,
    site: event.by.site.name,
    'site.phone': event.by.site.phone,
    today: writtenDate(start, 'numeric'),
    admitted: chart.stay && writtenDate(chart.stay.start, 'numeric'),
    bp: event.bp,
    vitals: [event.bp && `BP ${event.bp}`, ...vitals].filter(Boolean).join(', '),
    allergies: chart.allergies.join('; '),
    medications: Array.from(chart.orders.values(), ({ written }) => `- ${written}`).join('\n') || 'None',
    ...Object.fromEntries(chart.tables.staff.rows.map(({ key, family }) => [`dr.${key}`, `Dr. ${family}`])),
  };
}

function measured({ chart }: Scene, placeholder: string): string | undefined {
  const [key = '', view = 'latest'] = placeholder.split('.');
  const readings = chart.readings.get(key) ?? [];
  const latest: Reading | undefined = readings.at(-1);
  const inStay = readings.filter(({ time }) => time >= (chart.stay?.start ?? Infinity));
  const ranked = inStay.toSorted((a, b) => a.value - b.value);
  const views: Record<string, string | undefined> = {
    latest: latest?.written,
    previous: readings.at(-2)?.written,
    first: readings[0]?.written,
    admission: inStay[0]?.written,
    lowest: ranked[0]?.written,
    peak: ranked.at(-1)?.written,
    date: latest && writtenDate(latest.time, 'long'),
  };
  return views[view];
}

/** Fills `{cr}`, `{cr.previous}`, `{name}` and the like from the chart, so that prose and data agree. */
export function fill(scene: Scene, template: string): string {
  const known = facts(scene);
  return template.replace(
    /\{(.*?)\}/g,
    (written, key: string) => known[key] ?? measured(scene, key) ?? fail(scene, `${written} has no value`),
  );
}
