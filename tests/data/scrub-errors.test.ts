import { expect, test } from 'vitest';
import { readFhirFiles } from '../../server/chart/files.ts';
import { gatherIdentifiers, noIdentifiers } from '../../server/chart/scrub/identifiers.ts';
import { namesIntroducedIn } from '../../server/chart/scrub/patterns.ts';
import { withRelativeDates } from '../../server/chart/scrub/prose-dates.ts';
import { scrubber } from '../../server/chart/scrub/scrub.ts';
import { parseTime } from '../../server/chart/time.ts';
import { dataPath } from '../support/files.ts';
import { PLANTS } from './plants.ts';
import { aciVisits, halfOf, prose } from './prose.ts';

const today = parseTime('2022-06-20');
const context = { birth: null, monthFirst: true };

/** As a note whose chart lists nobody. */
function scrubbed(text) {
  const known = new Map(namesIntroducedIn(text).map((name) => [name, 'name']));
  return withRelativeDates(scrubber(known, context)(text, today), today);
}

const wordsOf = (text) => text.normalize('NFC').match(/[\p{L}\d]+/gu) ?? [];

/** The words of the first text that the second lacks. */
function lost(text, result) {
  const left = new Map();
  for (const word of wordsOf(result)) left.set(word, (left.get(word) ?? 0) + 1);
  return wordsOf(text).filter((word) => left.set(word, (left.get(word) ?? 0) - 1).get(word) < 0);
}

async function corpus() {
  const identifiers = noIdentifiers();
  const [displays, notes] = [new Set(), new Set()];
  for await (const resource of readFhirFiles([dataPath('fhir')])) {
    gatherIdentifiers(resource, identifiers);
    JSON.stringify(resource, (key, value) => {
      if (key === 'coding' && Array.isArray(value))
        for (const { system, display } of value)
          if (display && /loinc|snomed|rxnorm|icd|cvx|cpt/.test(system)) displays.add(display);
      if (value?.data && value.contentType?.startsWith('text/plain') && /^[\da-f-]{36}$/.test(resource.id))
        notes.add(Buffer.from(value.data, 'base64').toString());
      return value;
    });
  }
  // Harder than any real chart: every identifier of every source is known at once.
  const scrub = scrubber(identifiers.known, context);
  return { displays, notes, scrub: (text) => withRelativeDates(scrub(text, today), today) };
}

test('coded displays and Synthea notes keep their medicine', async () => {
  const { displays, notes, scrub } = await corpus();
  const changed = [...displays].filter((text) => lost(text, scrub(text)).length > 0);
  // Synthea's names end in digits, and its notes hold no other identifier than those, a date and the age.
  const clinical = [...notes].map((text) =>
    text.replace(/\d{4}-\d\d-\d\d|\S*\p{Ll}\d{1,3}\b|\d+ year-old/gu, ''),
  );
  const mistakes = clinical.flatMap((text) => lost(text, scrub(text)));
  const words = clinical.flatMap(wordsOf).length;
  console.info(
    `Displays changed: ${changed.length}/${displays.size}. Note words lost: ${mistakes.length}/${words}.`,
  );
  expect(Math.min(displays.size, notes.size)).toBeGreaterThan(500);
  expect(changed.length / displays.size).toBeLessThan(0.015);
  expect(mistakes.length / words).toBeLessThan(0.001);
});

// The count includes the real names, places and dates in this prose, so it is an upper bound on mistakes.
test.each([
  ['ACI-Bench', 0.01],
  ['MedCalc', 0.004],
  ['MEDEC', 0.001],
  ['MedQA', 0.001],
])('of held-out %s prose, under %f of the words are removed', (name, ceiling) => {
  const { texts } = prose('held out').find(({ source }) => source === name);
  const removed = texts.flatMap((text) => lost(text, scrubbed(text))).length;
  const words = texts.flatMap(wordsOf).length;
  console.info(`${name}: ${removed}/${words} words removed from ${texts.length} texts.`);
  expect(removed / words).toBeLessThan(ceiling);
});

test.each(Object.entries(PLANTS))(
  'planted and unknown to the chart: %s',
  (kind, { frames, values, floor }) => {
    const hosts = prose('held out').find(({ source }) => source === 'MEDEC').texts;
    const plants = frames.flatMap((frame) => values.map((value) => ({ frame, value })));
    const missed = plants.filter(({ frame, value }, index) => {
      const host = hosts[index % hosts.length];
      const text = host.replace('. ', () => `. ${frame.replace('_', value)} `);
      const gone = lost(text, scrubbed(text));
      // Caught only if every word of it went, but for single characters and small words.
      return wordsOf(value).some((word) => !/^(?:the|of|.)$/.test(word) && !gone.includes(word));
    });
    console.info(`${kind}: ${plants.length - missed.length}/${plants.length} caught.`);
    expect(1 - missed.length / plants.length).toBeGreaterThanOrEqual(floor);
  },
);

test('few untitled names survive in held-out ACI-Bench notes, even with no Patient to name them', () => {
  let [mentions, survivors] = [0, 0];
  for (const { src, tgt } of halfOf(aciVisits(), 'held out')) {
    // A name is a word that the doctor greets or presents, and that the note only ever capitalises.
    const spoken = src.matchAll(
      /\b(?:hi|hey|hello|morning|afternoon|mr|mrs|ms|miss)[ ,.]+(\w+)|(\w+) (\w+) is an? \d+/gi,
    );
    const candidates = new Set([...spoken].flatMap((match) => match.slice(1).filter(Boolean)));
    for (const word of candidates) {
      const name = word[0].toUpperCase() + word.slice(1);
      if (
        /^(?:the|there|we|s?he|patient|this|i|mr|ms|mrs|dr|doctor)$/i.test(word) ||
        wordsOf(tgt).includes(word.toLowerCase())
      )
        continue;
      const untitled = new RegExp(String.raw`(?<!(?:Mr|Mrs|Ms|Dr)\.? (?:\w+ )?)\b${name}\b`, 'g');
      mentions += tgt.match(untitled)?.length ?? 0;
      survivors += scrubbed(tgt).match(untitled)?.length ?? 0;
    }
  }
  console.info(`Untitled names: ${survivors}/${mentions} mentions survive.`);
  expect(mentions).toBeGreaterThan(30);
  expect(survivors / mentions).toBeLessThan(0.05);
});
