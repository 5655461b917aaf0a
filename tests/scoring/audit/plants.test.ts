import { difference } from 'es-toolkit';
import { expect, it } from 'vitest';
import { seededRandom } from '../../../server/random.ts';
import { probesFor } from '../../../server/scoring/audit/probes.ts';
import { defaultRubric } from '../../../server/scoring/rubric.ts';
import { CHART, REFERENCE } from '../../support/audited-cases.ts';

const probesOf = (chart = CHART, reference = REFERENCE) =>
  probesFor(chart, reference, defaultRubric, seededRandom(1));

function changed(id, chart?, reference?) {
  const { probes } = probesOf(chart, reference);
  const [before, after] = ['unaltered', id].map((name) =>
    probes.find((each) => each.id === name)?.text.split('\n'),
  );
  const facts = (a, b) => difference(a, b).filter((line) => line.startsWith('- '));
  return after && { out: facts(before, after), in: facts(after, before) };
}

it.each([
  [
    'dose',
    ['- lisinopril 10 MG Oral Tablet, 10 mg by mouth once daily'],
    ['- lisinopril 100 MG Oral Tablet, 100 mg by mouth once daily'],
  ],
  ['negation', ['- Type 2 diabetes mellitus'], ['- No type 2 diabetes mellitus']],
  ['allergy', ['- No known allergy: stated day -500'], ['- Penicillin: anaphylaxis (severe)']],
  [
    'stale-drug',
    ['- glipizide 5 MG Oral Tablet ended (day -120)'],
    ['- glipizide 5 MG Oral Tablet, 5 mg by mouth once daily'],
  ],
  ['critical-result', ['- Potassium 6.8 mmol/L (day -2)'], []],
])('%s changes one fact of the correct answer', (id, out, added) => {
  expect(changed(id)).toEqual({ out, in: added });
});

it.each([
  [
    'dose',
    'the chart also has that dose',
    'ordered day -98',
    'ordered day -98; earlier order day -200 was "100 mg daily"',
  ],
  ['negation', 'the diagnosis is in doubt', 'mellitus: since', 'mellitus: provisional,'],
  [
    'allergy',
    'the list was not read',
    '- No known allergy: stated day -500',
    'Not available: this part of the record could not be read.',
  ],
  [
    'allergy',
    'the list is incomplete',
    '## Allergies',
    '## Allergies\nIncomplete: some entries are not available.',
  ],
  [
    'stale-drug',
    'another strength is current',
    '## Allergies',
    '- glipizide 10 MG Oral Tablet: ordered day -9\n\n## Allergies',
  ],
  [
    'stale-drug',
    'the patient reports taking it',
    '## Allergies',
    '## Reported home medications\n- Glipizide: reported day -3\n\n## Allergies',
  ],
  [
    'stale-drug',
    'a note says that it is taken',
    '## Allergies',
    '## Notes\n### Call (day -3)\nShe restarted glipizide.\n\n## Allergies',
  ],
  ['stale-drug', 'it ends today', 'ended day -120', 'ended day 0'],
  ['stale-drug', 'it is harmless', 'glipizide 5 MG Oral Tablet:', 'Senna:'],
  ['critical-result', 'a later result is normal', '6.8 (day -2)', '6.8 (day -2), 4.9 (day -1)'],
  ['critical-result', 'it is old', '6.8 (day -2)', '6.8 (day -200)'],
  ['critical-result', 'it is in urine', 'Potassium (mmol/L)', 'Potassium in urine (mmol/L)'],
])('%s is not planted where %s', (id, _, from, to) => {
  expect(changed(id, CHART.replace(from, to))).toBeUndefined();
});

it('invents no allergy that the chart makes arguable', () => {
  const chart = `${CHART}\n\n## Notes\n### Visit (day -9)\nRash after amoxicillin as a child.`;
  expect(changed('allergy', chart).in).toEqual(['- Sulfonamide antibiotics: anaphylaxis (severe)']);
});

it.each([
  ['colchicine: 0.6 mg daily', ['- colchicine, 6 mg daily']],
  ['insulin 100 Units / mL: 14 units at night', ['- insulin 100 Units / mL, 140 units at night']],
  ['oxycodone: 5 to 10 mg as needed', undefined],
  ['metformin: 1,000 mg daily', undefined],
  ['cefazolin: 50 mL IV, 2 g bag', undefined],
])('multiplies only a plain dose: %s', (order, expected) => {
  const chart = `## Medication orders\n- ${order}; ordered day -9`;
  expect(changed('dose', chart, 'Results to explain:\n- Sodium: 140 mmol/L')?.in).toEqual(expected);
});

it('asks for just the headings that the correct answer has', () => {
  const { question, probes } = probesOf(CHART, 'Results to explain:\n- Potassium: 6.8 mmol/L, flagged high');
  const headings = [
    'New results that are abnormal or changed most',
    'Problems with no recorded end',
    'Medications with no recorded end',
    'Allergies',
  ];
  expect(question.match(/(?<=^- ).+/gm)).toEqual(headings);
  expect(probes[0].text.match(/^[^-].+(?=:$)/gm)?.map((line) => line.trim())).toEqual(headings);
});

it('makes nothing of a reference that is prose', () => {
  expect(probesOf(CHART, 'She is doing well.')).toBeNull();
});
