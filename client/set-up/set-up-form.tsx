import { Badge, Button, Checkbox, Group, NumberInput, SimpleGrid } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { defaultRubric } from '../../server/scoring/rubric.ts';
import type { ReplyOf } from '../api.ts';
import { ask, useAction } from '../queries.ts';
import { ActionBar, Card, Page, useMe } from '../shell/frame.tsx';
import type { StudyView } from '../shell/lead-study.tsx';
import { Loaded, Notice, Problem } from '../shell/status.tsx';
import { stepPath } from '../shell/steps.tsx';
import { count } from '../text/format.ts';
import { Choice } from './choice.tsx';
import { ModelPicker } from './model-picker.tsx';
import { PatientPicker, type ChosenPatients } from './patient-picker.tsx';
import { Planner } from './planner.tsx';
import { RubricEditor, writtenRubric } from './rubric-editor.tsx';

type Choices = ReplyOf<'choices'>;
type Settings = StudyView['settings'];

const NUMBERS = {
  perPatient: { label: 'Cases per patient and scenario', min: 1, max: 50 },
  seed: { label: 'Seed for choosing them', min: 0, max: 2 ** 31 - 1 },
  ratersPerItem: { label: 'Raters for each output', min: 1, max: 20 },
  margin: { label: 'Margin for the verdict, in ICC', min: 0.01, max: 0.5, allowDecimal: true },
  hours: { label: 'Hours until the study is erased', min: 1, max: 168 },
};

/** Built-ins until the lead names a model, so that no default sends text anywhere or costs money. */
const defaults = ({ scenarios, baselines, ruleJurors }: Choices): Settings => ({
  scenarios: scenarios.map(({ id }) => id),
  models: baselines.slice(0, 2).map(({ id }) => id),
  jurors: ruleJurors.map(({ id }) => id),
  perPatient: 3,
  seed: 1,
  hours: 24,
  ratersPerItem: 3,
  margin: 0.1,
});

/** For coming back from Review: the server holds no names to fill the form with. */
let lastPatients: ChosenPatients = { picked: {}, cohort: null, sample: 40 };

function remember(patients: ChosenPatients): void {
  lastPatients = patients;
}

interface FormProps {
  study?: StudyView;
  children?: ReactNode;
}

export function SetUpForm(props: FormProps) {
  const choices = useQuery({ ...ask('choices', {}), staleTime: Infinity, meta: { frozen: true } });
  return <Loaded query={choices}>{(loaded) => <Form {...props} choices={loaded} />}</Loaded>;
}

function Form({ choices, study, children }: FormProps & { choices: Choices }) {
  const [settings, change] = useSetState(study?.settings ?? defaults(choices));
  const [, navigate] = useLocation();
  const create = useAction('createStudy', (created) => navigate(stepPath(created.study, 'review')));
  const [patients, changePatients] = useSetState(lastPatients);
  const [rubric, setRubric] = useState(() => writtenRubric(study?.rubric ?? defaultRubric));
  const isCohort = useMe().data?.access === 'user';
  function build(): void {
    remember(patients);
    const { picked, cohort, sample } = patients;
    create.mutate({
      ...settings,
      rubric,
      replaces: study?.id,
      patients: isCohort ? { ids: Object.keys(picked), cohort, sample } : undefined,
    });
  }
  const { providers } = choices;
  const rated = choices.scenarios.filter(({ id, isRated }) => isRated && settings.scenarios.includes(id));
  const chosen = [
    count(settings.scenarios.length, 'scenario'),
    count(settings.models.length, 'model'),
    count(settings.jurors.length, 'juror'),
  ];

  return (
    <Page title="Set up a study">
      {children}
      <PatientPicker value={patients} onChange={changePatients} />
      <Card title="Scenarios" hint="Only the parts of the chart that these need are read.">
        <Checkbox.Group value={settings.scenarios} onChange={(scenarios) => change({ scenarios })}>
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            {choices.scenarios.map(({ id, title, description, isRated }) => (
              <Choice
                key={id}
                value={id}
                label={title}
                tags={
                  <Badge component="span">{isRated ? 'jury and clinicians' : 'scored automatically'}</Badge>
                }
              >
                {description}
              </Choice>
            ))}
          </SimpleGrid>
        </Checkbox.Group>
      </Card>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Card title="Models" hint="The candidates that answer each case.">
          <ModelPicker
            noun="model"
            providers={providers}
            builtIns={choices.baselines}
            value={settings.models}
            onChange={(models) => change({ models })}
          />
        </Card>
        <Card title="Jury" hint="Scores each open-ended answer by the rubric.">
          <ModelPicker
            noun="juror"
            providers={providers}
            builtIns={choices.ruleJurors}
            value={settings.jurors}
            onChange={(jurors) => change({ jurors })}
          />
        </Card>
      </SimpleGrid>
      {providers.length === 0 && (
        <Notice>
          No model provider is approved for this EHR, so this study is a demonstration on built-in rules. To
          test LLMs, add a provider as the README describes.
        </Notice>
      )}
      <details>
        <summary>
          Rubric, for jurors and raters alike: {rubric.map(({ label }) => label.toLowerCase()).join(', ')}
        </summary>
        <RubricEditor value={rubric} onChange={setRubric} />
      </details>
      <details>
        <summary>How many patients and clinician hours will it take?</summary>
        <Planner
          ratersPerItem={settings.ratersPerItem}
          itemsPerPatient={rated.length * settings.perPatient * settings.models.length}
        />
      </details>
      <details>
        <summary>Advanced</summary>
        <Group align="end">
          {(Object.keys(NUMBERS) as (keyof typeof NUMBERS)[]).map((key) => (
            <NumberInput
              key={key}
              hideControls
              allowDecimal={false}
              {...NUMBERS[key]}
              defaultValue={settings[key]}
              onChange={(value) => change({ [key]: Number(value) })}
            />
          ))}
        </Group>
      </details>
      <Problem error={create.error} />
      <ActionBar note={`${chosen.join(', ')}. Nothing is sent until you have reviewed it.`}>
        <Button
          loading={create.isPending}
          disabled={settings.scenarios.length === 0 || settings.models.length === 0}
          onClick={build}
        >
          Build cases
        </Button>
      </ActionBar>
    </Page>
  );
}
