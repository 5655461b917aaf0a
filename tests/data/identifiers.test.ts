import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildCases } from '../../server/cases/build.ts';
import { promptText } from '../../server/cases/case.ts';
import { loadScenarios } from '../../server/cases/library.ts';
import { readChartsFromFiles } from '../../server/chart/from-files.ts';
import { needSchema } from '../../server/chart/needs.ts';
import { withRelativeDates } from '../../server/chart/scrub/prose-dates.ts';
import { dataPath } from '../support/files.ts';

// The files are read and searched here without the product's code, so that its blind spots are not shared.
const within = (folder) => readdirSync(dataPath('fhir', folder)).map((name) => `${folder}/${name}`);
const SOURCES = [...['synthea', 'bulk', 'ips', 'vendor'].flatMap(within), 'mimic-demo', 'us-core'];

function jsonIn(path) {
  if (statSync(path).isDirectory()) return readdirSync(path).flatMap((name) => jsonIn(join(path, name)));
  if (!path.endsWith('json')) return [];
  const text = readFileSync(path, 'utf8').trim();
  return (path.endsWith('.ndjson') ? text.split('\n') : [text])
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** Every value, with the names of the fields above it and the object that holds it. */
function* leaves(value, path = '', holder = {}, type = '') {
  if (Array.isArray(value)) for (const member of value) yield* leaves(member, path, holder, type);
  else if (value && typeof value === 'object')
    for (const key in value) yield* leaves(value[key], `${path}.${key}`, value, value.resourceType ?? type);
  else yield { text: String(value), path, holder, type };
}

const PERSON = /\b(?:Patient|Practitioner|PractitionerRole|RelatedPerson)\b/;
const PLACE = /\b(?:Organization|Location)\b/;

function identifiersIn(json) {
  const found = new Set();
  for (const { text, path, holder, type } of leaves(json)) {
    const link =
      path.endsWith('.display') && !holder.code ? `${holder.reference} ${holder.type} ${path}` : '';
    const isName =
      /\.(?:family|given|name\.text|authorString)$/.test(path) ||
      (/MaidenName/.test(holder.url) && path.endsWith('valueString')) ||
      PERSON.test(link) ||
      /\.(?:subject|patient|individual|practitioner|requester|author|recorder)\.display$/.test(link);
    const isOther =
      /(?:[aA]ddress\.(?:line|city|district|postalCode|text)|telecom\.value|subscriberId|serialNumber|carrierHRF)$/.test(
        path,
      ) ||
      (/[iI]dentifier\.value$/.test(path) && type !== 'Medication') ||
      (path.endsWith('.id') && holder.resourceType && /\d/.test(text)) ||
      (path.endsWith('.name') && PLACE.test(holder.resourceType)) ||
      (holder.url?.endsWith('itude') && path.endsWith('valueDecimal')) ||
      PLACE.test(link) ||
      /\.(?:location|serviceProvider|custodian|organization)\.display$/.test(link);
    if (isName) for (const part of text.match(/\p{L}{3,}/gu) ?? []) found.add(part);
    // Under five characters, an id cannot be told from a result.
    if ((isName || isOther) && text.length >= (/^\p{L}+$/u.test(text) ? 3 : 5)) found.add(text);
    if (/^\d{4}-\d\d-\d\d/.test(text)) found.add(text.slice(0, 10));
  }
  return found;
}

const wordsOf = (text) =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\d]+(?:\.\d+)?/gu) ?? [];

/** Those of the identifiers whose words stand in the text in order, whatever the case and punctuation. */
function foundIn(texts, identifiers) {
  const lines = new Set(texts.flatMap((text) => text.split('\n')));
  const words = [...lines].flatMap((line) => [...wordsOf(line), '¶']);
  const [vocabulary, all] = [new Set(words), ` ${words.join(' ')} `];
  return [...identifiers]
    .map(wordsOf)
    .filter(
      (run) =>
        run.length > 0 && run.every((word) => vocabulary.has(word)) && all.includes(` ${run.join(' ')} `),
    )
    .map((run) => run.join(' '));
}

/** Words that the corpus uses in a name, and that stand in its charts only as words. Each was read in place. */
const ONLY_WORDS = {
  'vendor/epic': ['for', 'and', 'only', 'may', 'lab', 'one'],
  'vendor/meditech': ['patient', 'reported', 'not'],
  'vendor/oracle-cerner': ['health', 'nurse', 'cardiovascular'],
  'mimic-demo': ['medicine', 'transplant', 'patient'],
  'us-core': ['bone', 'child', 'nurse', 'prescribed', '10 minute apgar score'],
};

const DATE_OR_OLD_AGE =
  /\b\d{4}-\d\d-\d\d|\b\d\d?\/\d\d?\/\d{4}|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \d\d?,? \d{4}|\b(?:9\d|1[01]\d)[ -]years?[ -]old/g;

const scenarios = await loadScenarios();
const everyType = needSchema.shape.type.options.map((type) => ({ type }));
const NOT_TEXT = /\.(?:source|type|codes|categories|reasons|kind|precision|at|offset|number|low|high)$/;

test.each(SOURCES)('no identifier of %s is in a timeline, a prompt or a reference', async (source) => {
  const path = dataPath('fhir', source);
  const identifiers = identifiersIn(jsonIn(path));
  const charts = await readChartsFromFiles([path], everyType);
  const { cases } = buildCases({
    charts: charts.map(({ timeline }, index) => ({ code: `P${index}`, timeline })),
    scenarios,
    perPatient: 10,
    seed: 1,
    contextTokens: null,
  });
  const kept = charts.flatMap(({ timeline }) =>
    timeline.events.flatMap((event) =>
      [...leaves(event)].flatMap((leaf) =>
        NOT_TEXT.test(leaf.path) ? [] : withRelativeDates(leaf.text, event.known),
      ),
    ),
  );
  const texts = [
    ...kept,
    ...cases.flatMap((each) => [promptText(each), ...[...leaves(each.reference)].map(({ text }) => text)]),
  ];

  expect(identifiers.size).toBeGreaterThan(0);
  if (/^(?:synthea|bulk|mimic)/.test(source)) expect(cases.length).toBeGreaterThan(0);
  const hits = [...new Set(foundIn(texts, identifiers))].filter(
    (word) => !ONLY_WORDS[source]?.includes(word),
  );
  expect(hits).toEqual([]);
  expect(texts.flatMap((text) => text.match(DATE_OR_OLD_AGE) ?? [])).toEqual([]);
});

test('the search finds the name and the date in every base64 note of the bulk sample, before scrubbing', () => {
  const json = jsonIn(dataPath('fhir', 'bulk', 'smart-10'));
  const identifiers = identifiersIn(
    json.filter(({ resourceType }) => /Patient|DocumentRef/.test(resourceType)),
  );
  const notes = [...leaves(json)].filter(({ path }) => path.endsWith('attachment.data'));
  expect(notes.length).toBeGreaterThan(100);
  for (const { text } of notes) {
    const found = foundIn([Buffer.from(text, 'base64').toString()], identifiers);
    expect(found.map((each) => /^\d{4} /.test(each))).toEqual(expect.arrayContaining([true, false]));
  }
});
