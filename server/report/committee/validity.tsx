import { SlopeChart } from '../validity/slope.tsx';
import type { Validity } from '../validity/validity.ts';
import {
  contentFindings,
  CRITERION_COLUMNS,
  criterionFinding,
  DROP_COLUMNS,
  dropFinding,
  rankColumns,
  rankFinding,
  rankNotes,
  TASK_COLUMNS,
  validityNotes,
} from '../validity/words.ts';
import type { Dossier } from './dossier.ts';
import { Absent, List, Notes, Section, Table } from './parts.tsx';

const Comparison = ({ validity }: { validity: Validity }) => (
  <>
    <Table rows={validity.models} columns={DROP_COLUMNS} />
    <h3>Does a right exam answer predict the chart?</h3>
    <p className="lead">{criterionFinding(validity)}</p>
    <Table rows={validity.models} columns={CRITERION_COLUMNS} />
    <h3>Do the models keep their order?</h3>
    <p className="lead">
      {rankFinding(validity.ranks)} Tau is 1 for the same order, and -1 for the opposite.
    </p>
    <figure>
      <SlopeChart ranks={validity.ranks} />
    </figure>
    <Table rows={validity.ranks.models} columns={rankColumns(validity.ranks)} />
    <Notes notes={[...validityNotes(validity), ...rankNotes(validity.ranks)]} />
  </>
);

export const ValiditySection = ({ validity }: Dossier) => (
  <Section
    title="Validity: from exam to chart"
    lead="A model that passes an exam may still fail on patients. Here exam questions are asked again of the charts of patients who match them."
  >
    {validity ? (
      <>
        <p>
          <b>{dropFinding(validity)}</b>
        </p>
        {validity.pairs > 0 && <Comparison validity={validity} />}
        <h3>Does the exam cover these charts?</h3>
        <List items={contentFindings(validity)} />
        <Table rows={validity.content.tasks} columns={TASK_COLUMNS} />
      </>
    ) : (
      <Absent why="No exam was matched to the charts." />
    )}
  </Section>
);
