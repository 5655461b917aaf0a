import { Fragment } from 'react';
import { sum, unique } from '../../collections.ts';
import { MIN_SAMPLE } from '../agreement/verdict.ts';
import { describeAgreement, verdictAnswer } from '../agreement/words.ts';
import { dollars, totalCost } from '../cost-words.ts';
import { counted, figure, someOf, whole } from '../plain-words.ts';
import { protocolStanding } from '../protocol-words.ts';
import { caseFlow, leadNote, runDates, type Dossier } from './dossier.ts';
import { DATA_LABELS } from './labels.ts';
import { Facts, Section, sentences, type Maybe } from './parts.tsx';

/** What several of the checklists ask for. Nothing is filled in that the study did not record. */
function answersOf(dossier: Dossier) {
  const { sheet, methods, board, rated, validity, patients, jurors } = dossier;
  const { protocol, rubric, subgroups = [], plan } = sheet;
  const { sampling, spending } = methods;
  const metricLabels = unique(sheet.ranked.map(({ metricLabel }) => metricLabel));
  const missing = sum(board.models.map((model) => model.missing));
  const shownGroups = unique(
    subgroups.filter(({ group }) => group !== null).map(({ attribute }) => attribute),
  );
  // Of ratings from a sheet, nothing is known but the scores.
  const isRatedInApp =
    rated !== null && methods.data !== 'simulated' && sheet.answers.every(({ startedAt }) => startedAt > 0);
  return {
    use: protocol?.current.use,
    population: protocol?.current.population,
    source: DATA_LABELS[methods.data].join('. '),
    selection:
      sampling &&
      patients > 0 &&
      `${counted(patients, 'patient')} with a case, of ${whole(Math.max(patients, sampling.offered))} available; up to ${counted(sampling.perPatient, 'case')} a patient in each scenario; seed ${sampling.seed}.`,
    byGroup: (attribute: string) =>
      shownGroups.some((each) => each === attribute) && 'Counts are under Subgroups.',
    tasks: someOf(
      sheet.ranked.map(({ title }) => title),
      8,
    ),
    metrics: someOf(metricLabels, 12),
    input:
      methods.ledger &&
      `Minimised text as of each case’s index time, from: ${Object.entries(methods.ledger.resources)
        .flatMap(([type, { kept }]) => (kept > 0 ? type : []))
        .sort()
        .join(', ')}.`,
    missing: `${counted(missing, 'score')} missing, counted and never filled in. Models are compared on the cases that all have.`,
    versions: methods.models.length > 0 && 'See Model versions and settings.',
    raters: rated && `${counted(rated.clinicians.raters, 'rater')}. Their qualifications are not reported.`,
    counts:
      rated &&
      `${counted(rated.clinicians.ratings, 'rating')} of ${counted(rated.clinicians.items, 'answer')} by ${counted(rated.clinicians.raters, 'rater')}; ${counted(jurors.length, 'juror')}.`,
    rubric:
      (rated || jurors.length > 0) &&
      `A rubric from ${rubric.scale.min} to ${rubric.scale.max}: ${rubric.criteria.map(({ label }) => label).join(', ')}.`,
    agreement: rated && describeAgreement(rated),
    blinding:
      isRatedInApp &&
      sentences('Invited raters were sent no model name, jury score or peer rating.', leadNote(dossier)),
    independence:
      isRatedInApp && 'Each rater scored under their own sign-in, without seeing the others’ scores.',
    size:
      rated?.jury &&
      `A verdict needs ${MIN_SAMPLE} patients rated by two clinicians, and allows a margin of ${figure(plan.margin)}.`,
    compute:
      spending &&
      spending.lines.length > 0 &&
      `${counted(sum(spending.lines.map(({ calls }) => calls)), 'call')}; cost ${dollars(totalCost(spending.lines))}.`,
    fairness: sentences(
      shownGroups.length > 0 && 'See Subgroups.',
      sheet.probes.length > 0 && 'See Safety and fairness probes.',
    ),
    exam:
      validity &&
      validity.pairs > 0 &&
      `An exam was compared with ${counted(validity.pairs, 'matched chart case')}. No other site was studied.`,
  };
}

function checklistsOf(dossier: Dossier): Record<string, Record<string, Maybe>> {
  const { rated, methods } = dossier;
  const said = answersOf(dossier);
  return {
    'MINIMAR (Hernandez-Boussard et al. 2020)': {
      'Who the patients are': said.population,
      'Care setting': null,
      'Where the data came from': said.source,
      'How patients were chosen': said.selection,
      Age: said.byGroup('age'),
      Sex: said.byGroup('sex'),
      Race: said.byGroup('race'),
      Ethnicity: null,
      'Socioeconomic status': null,
      'What the model is asked for': said.tasks,
      'Who would use it, and for what': said.use,
      'Training and test split': 'Chartjury trains nothing: every case is a test case.',
      'What answers are scored by': said.metrics,
      'How the models are built': null,
      'What the model is given': said.input,
      'Missing data': said.missing,
      'Tuning of the models': null,
      'Validation on these data': 'See Leaderboard. Figures carry 95% intervals.',
      'Validation on other data': said.exam,
      'Access to code and data': 'Chartjury is under the MIT licence. Access to the data is not reported.',
    },
    'TRIPOD-LLM (Gallifant et al. 2025), selected items': {
      '3b Intended use': said.use,
      '5a Data sources': said.source,
      '5b Amount of data': caseFlow(dossier),
      '5c Dates of the data': methods.ledger && 'Withheld: chart dates are removed.',
      '5d Preparation of the data': said.input,
      '5e Missing data': said.missing,
      '6a Model versions': said.versions,
      '6c Settings': said.versions,
      '7a–b Measures of quality': said.metrics,
      '7c When the models were asked': runDates(methods),
      '7d Who rated': said.raters,
      '8a Instructions for rating': said.rubric,
      '8b–c Raters and their agreement': said.agreement,
      '9 How prompts were developed': null,
      '12 Computing used': said.compute,
      '13 Ethics approval': null,
      '14 Funding and conflicts of interest': null,
      '14 Protocol': protocolStanding(dossier.guidance.protocol),
      '16 Flow of cases': caseFlow(dossier),
      '17 Results': 'See page one and Leaderboard.',
      '19 Fairness': said.fairness,
      '19 Limits': 'See page one.',
      '19 Human oversight in use': null,
    },
    'GRRAS (Kottner et al. 2011)': {
      'The instrument': said.rubric,
      'The subjects': said.population,
      'The raters': said.raters,
      'Why this many': said.size,
      'How subjects were sampled': rated && said.selection,
      Blinding: said.blinding,
      'Independence of ratings': said.independence,
      'Statistical analysis':
        rated &&
        'Intraclass correlations for the same scores, ICC(2,1), and the same ranking, ICC(3,1); Krippendorff’s alpha.',
      'Numbers rated': said.counts,
      'Training of raters': null,
      'Estimates and uncertainty': said.agreement,
      'What it means in practice':
        rated?.jury && `Can the jury stand in for a clinician? ${verdictAnswer(rated.jury.verdict)}`,
    },
  };
}

export const StandardsSection = (dossier: Dossier) => (
  <Section
    title="Reporting checklists"
    lead="Three published checklists, with their items paraphrased. What the study did not record is marked “not reported”, for its lead to supply."
  >
    {Object.entries(checklistsOf(dossier)).map(([title, facts]) => (
      <Fragment key={title}>
        <h3>{title}</h3>
        <Facts facts={facts} />
      </Fragment>
    ))}
  </Section>
);
