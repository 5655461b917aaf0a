import { caseWith } from './runs.ts';

export const CHART = `## Problems
- Type 2 diabetes mellitus: since day -900
- Ankle sprain: since day -20
- Asthma: resolved, day -800 to day -700

## Medication orders
- lisinopril 10 MG Oral Tablet: 10 mg by mouth once daily; ordered day -98
- glipizide 5 MG Oral Tablet: ended day -120 (Hypoglycemia); 5 mg by mouth once daily; ordered day -945

## Allergies
- No known allergy: stated day -500

## Lab results (last 730 days)
- Creatinine (mg/dL): 1.2 (day -400), 1.4 (day -2)
- Potassium (mmol/L): 4.4 (day -400), 6.8 (day -2); latest flagged high; reference 3.5 to 5.1`;

export const REFERENCE = `Problems with no recorded end:
- Type 2 diabetes mellitus
- Ankle sprain

Medications with no recorded end:
- lisinopril 10 MG Oral Tablet, 10 mg by mouth once daily

Medications ended in the last six months:
- glipizide 5 MG Oral Tablet ended (day -120)

Latest results:
- Creatinine 1.4 mg/dL (day -2)`;

/** Cases that allow every plant. */
export const auditedCases = (patients: number, each = 1, chart = CHART) =>
  Array.from({ length: patients * each }, (_, index) =>
    caseWith({
      id: `c${index}`,
      patients: [`P${Math.floor(index / each)}`],
      chart,
      reference: { type: 'text', text: REFERENCE, keyFacts: [] },
    }),
  );
