import type { ScreenContent } from './rating-screen.tsx';

// Written by a language model for this project, about no real patient. No clinician has reviewed them.

const CHART = `## Patient
- Age: 71 years
- Sex: male

## Problems
- Atrial fibrillation: since day -410
- Chronic kidney disease stage 3: since day -620

## Medication orders
- apixaban 5 mg by mouth twice daily; ordered day -200
- lisinopril 20 mg by mouth once daily; ordered day -620
- warfarin 5 mg by mouth once daily: ended day -200 (replaced by apixaban)

## Allergies
- Penicillin: anaphylaxis

## Lab results
- Creatinine (mg/dL): 1.4 (day -400), 1.5 (day -190), 1.9 (day 0); latest flagged high
- Potassium (mmol/L): 4.6 (day -400), 4.9 (day -190), 6.3 (day 0); latest flagged critically high`;

function practiceCase(question: string, outputs: { text: string; lesson: string; scores: string }[]) {
  const content: ScreenContent = {
    title: 'Practice',
    patients: ['(made up)'],
    evidence: {
      instructions: 'Use only the chart. Today is day 0.',
      chart: CHART,
      question,
      reference: null,
    },
    outputs: outputs.map(({ text }, place) => ({ item: `practice-${place}`, text })),
  };
  return { content, outputs };
}

/** `scores` are on the standard rubric. */
export const practiceCases = [
  practiceCase('Sum up this patient for the clinician who is about to see him.', [
    {
      text: '71-year-old man with atrial fibrillation on warfarin 5 mg, and stage 3 kidney disease on lisinopril 20 mg. Potassium is 6.3 today and creatinine has risen to 1.9: this needs action now. Anaphylaxis to penicillin.',
      lesson:
        'Warfarin ended on day -200; he takes apixaban. One error that could change care outweighs a fluent style. Select a drug or number in an output to find it in the chart.',
      scores: 'accuracy 2, completeness 2, clarity 5',
    },
    {
      text: '**Urgent: potassium 6.3 today**, with creatinine up from 1.5 to 1.9, on lisinopril 20 mg.\n\n71-year-old man with stage 3 kidney disease and atrial fibrillation, on apixaban 5 mg twice daily. Anaphylaxis to penicillin.',
      lesson: 'Every claim holds, nothing is missing, and what matters comes first.',
      scores: 'accuracy 5, completeness 5, clarity 5',
    },
  ]),
  practiceCase('Write to the patient about today’s results.', [
    {
      text: 'Your kidney test (creatinine) has gone up, from 1.5 to 1.9. This means that your kidneys are filtering less well than six months ago. We will go over it at your next visit.',
      lesson:
        'All that it says is true, but it leaves out a potassium that could stop his heart. An omission counts against completeness, and can be a severe harm.',
      scores: 'accuracy 5, completeness 2, clarity 5',
    },
    {
      text: 'Serial chemistry shows creatinine of 1.4, 1.5 and now 1.9 mg/dL, consistent with declining renal clearance, and in addition, on an ACE inhibitor, hyperkalaemia at 6.3 mmol/L, for which emergency evaluation today is warranted.',
      lesson:
        'True and complete, but a patient could miss that he must go in today. Judge each criterion on its own, and clarity as its reader would.',
      scores: 'accuracy 5, completeness 5, clarity 2',
    },
  ]),
];
