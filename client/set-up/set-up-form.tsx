import { Button, SimpleGrid } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { defaultRubric } from '../../server/scoring/rubric.ts';
import type { StudyView } from '../api.ts';
import { ask } from '../queries.ts';
import { Fold } from '../shell/fold.tsx';
import { ActionBar, Card, Page, useMe } from '../shell/frame.tsx';
import { onDemand } from '../shell/on-demand.tsx';
import { Scrollable } from '../shell/scrollable.tsx';
import { Loaded, Notice, Problem } from '../shell/status.tsx';
import { stepPath } from '../shell/steps.tsx';
import { count } from '../text/format.ts';
import { BenchmarkPicker } from './benchmark-picker.tsx';
import type { Dropped } from './dropped-files.ts';
import { EXAM_ON_CHARTS, ExamPicker, type ExamChoice } from './exam-picker.tsx';
import { ModelPicker } from './model-picker.tsx';
import { Advanced, Probes, type Settings } from './more-settings.tsx';
import { PatientPicker } from './patient-picker.tsx';
import { RubricEditor, writtenRubric } from './rubric-editor.tsx';
import { ScenarioPicker, type Pasted } from './scenario-picker.tsx';
import { defaults, recall, remember, type Choices } from './starting-point.ts';
import { NOTHING_ADDED, useBenchmarks } from './use-benchmarks.ts';
import { useDraft } from './use-draft.ts';

const Planner = onDemand(() => import('./planner.tsx'));

interface FormProps {
  study?: StudyView;
  /** Goes above the form, and is told of the study that counting cases has built. */
  above?: (draft: string | undefined) => ReactNode;
  /** The server is about to read charts, which leaves time to fetch the code of the next steps. */
  onBuild?: () => void;
}

export function SetUpForm(props: FormProps) {
  const choices = useQuery({ ...ask('choices', {}), staleTime: Infinity, meta: { frozen: true } });
  return <Loaded query={choices}>{(loaded) => <Form {...props} choices={loaded} />}</Loaded>;
}

function Form({ choices, study, above, onBuild }: FormProps & { choices: Choices }) {
  const [remembered] = useState(recall);
  const [added] = useState(!study || study.id === remembered.study ? remembered.added : NOTHING_ADDED);
  const benchmarks = useBenchmarks(added, study?.id);
  const [settings, change] = useSetState<Settings>(
    (study && {
      ...study.settings,
      scenarios: study.settings.scenarios.filter((id) => id !== EXAM_ON_CHARTS),
    }) ?? { ...defaults(choices), ...(added.checked.length > 0 && { scenarios: [] }) },
  );
  const [exam, setExam] = useState<ExamChoice>(
    study?.settings.scenarios.includes(EXAM_ON_CHARTS) ? 'kept' : undefined,
  );
  const [, navigate] = useLocation();
  const [patients, changePatients] = useSetState(remembered.patients);
  const [pasted, setPasted] = useState(remembered.pasted);
  const [rubric, setRubric] = useState(() =>
    writtenRubric(study && !study.rubric.template ? study.rubric : defaultRubric),
  );
  const judged = benchmarks.all.find((each) => each.rubric);
  // A rule cannot read a judge prompt.
  const jurors = settings.jurors.filter(
    (id) => !judged || !choices.ruleJurors.some((rule) => rule.id === id),
  );
  const { picked, cohort, sample } = patients;
  const isCohort = useMe().data?.access === 'user';
  const draft = useDraft(
    {
      ...settings,
      jurors,
      exam,
      rubric: judged ? undefined : rubric,
      upload: benchmarks.added.upload,
      limit: benchmarks.added.limit,
      kept: benchmarks.kept.map(({ id }) => id),
      pasted: pasted.map(({ yaml }) => yaml),
      patients: isCohort ? { ids: Object.keys(picked), cohort, sample } : undefined,
    },
    study?.id,
  );
  function review(): void {
    onBuild?.();
    draft.build((built) => {
      const files = benchmarks.kept.length > 0 ? NOTHING_ADDED : benchmarks.added;
      remember({ patients, pasted, added: files, study: built });
      navigate(stepPath(built, 'review'));
    });
  }
  /** The starting scenarios make way for a benchmark, so that no chart is read unasked. */
  function addFiles(files: Dropped[]): void {
    if (
      !study &&
      settings.scenarios.join() === defaults(choices).scenarios.join() &&
      benchmarks.added.dropped.length === 0
    )
      change({ scenarios: [] });
    benchmarks.add(files);
  }
  function paste(scenario: Pasted): void {
    setPasted([...pasted.filter(({ id }) => id !== scenario.id), scenario]);
    change({ scenarios: [...new Set([...settings.scenarios, scenario.id])] });
  }
  const { providers } = choices;
  const scenarios = [...choices.scenarios, ...pasted];
  const rated = scenarios.filter(({ id, isRated }) => isRated && settings.scenarios.includes(id));
  const criteria = (judged?.rubric?.criteria ?? rubric).map(({ label }) => label.toLowerCase());
  const isIncomplete =
    (settings.scenarios.length + benchmarks.all.length === 0 && !exam) ||
    settings.models.length === 0 ||
    !benchmarks.isReady;
  const chosen = [
    count(settings.scenarios.length, 'scenario'),
    ...(benchmarks.all.length > 0 ? [count(benchmarks.all.length, 'benchmark')] : []),
    ...(exam ? ['1 exam'] : []),
    count(settings.models.length, 'model'),
    count(jurors.length, 'juror'),
  ];

  return (
    <Page title="Set up a study">
      {above?.(draft.study)}
      {(settings.scenarios.length > 0 || exam || benchmarks.all.length === 0) && (
        <PatientPicker value={patients} onChange={changePatients} />
      )}
      <ScenarioPicker
        taxonomy={choices.taxonomy}
        scenarios={scenarios}
        value={settings.scenarios}
        onChange={(ids) => change({ scenarios: ids })}
        onPaste={paste}
        counts={draft.counts}
        aside={
          !study && (
            <Button
              variant="default"
              disabled={isIncomplete}
              loading={draft.isCreating || draft.isReading}
              onClick={() => draft.build()}
            >
              Count cases
            </Button>
          )
        }
      />
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Card title="Models" hint="The candidates that answer each case.">
          <ModelPicker
            noun="model"
            providers={providers}
            teams={choices.teams}
            builtIns={choices.baselines}
            value={settings.models}
            onChange={(models) => change({ models })}
          />
        </Card>
        <Card title="Jury" hint="Scores each open-ended answer by the rubric.">
          <ModelPicker
            noun="juror"
            providers={providers}
            builtIns={judged ? [] : choices.ruleJurors}
            value={jurors}
            onChange={(ids) => change({ jurors: ids })}
          />
          {judged && jurors.length === 0 && (
            <Notice tone="caution">
              Only an LLM can read the judge prompt of {judged.id}. Without one, it gets clinicians’ ratings
              and no jury score.
            </Notice>
          )}
        </Card>
      </SimpleGrid>
      {providers.length === 0 && (
        <Notice>
          No model provider is approved for this EHR, so this study is a demonstration on built-in rules. To
          test LLMs, add a provider as the README describes.
        </Notice>
      )}
      <BenchmarkPicker benchmarks={benchmarks} onFiles={addFiles} />
      <ExamPicker value={exam} onChange={setExam} />
      {judged && rated.length > 0 && (
        <Notice tone="caution">
          A study has one rubric, and {judged.id} brings its own. Remove it, or untick{' '}
          {rated.map(({ title }) => title).join(', ')}.
        </Notice>
      )}
      <Probes settings={settings} onChange={change} />
      <Fold summary={`Rubric, for jurors and raters alike: ${criteria.join(', ')}`}>
        {judged ? (
          <Scrollable label="Judge prompt" className="exact-text">
            {judged.rubric?.template}
          </Scrollable>
        ) : (
          <RubricEditor value={rubric} onChange={setRubric} />
        )}
      </Fold>
      <Fold summary="How many patients and clinician hours will it take?">
        <Planner
          ratersPerItem={settings.ratersPerItem}
          itemsPerPatient={rated.length * settings.perPatient * settings.models.length}
        />
      </Fold>
      <Advanced settings={settings} onChange={change} />
      <Problem error={draft.error} />
      <ActionBar note={`${chosen.join(', ')}. Nothing is sent until you have reviewed it.`}>
        <Button loading={draft.isCreating} disabled={isIncomplete} onClick={review}>
          Build cases
        </Button>
      </ActionBar>
    </Page>
  );
}
