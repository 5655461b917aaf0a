import { Fragment } from 'react';
import { groupBy } from '../../collections.ts';
import { HARM_ANCHORS } from '../../scoring/harm.ts';
import { pairsText, percent } from '../plain-words.ts';
import {
  controlText,
  measureLabel,
  NO_FINDINGS,
  probeFindings,
  probeNotes,
  probeTitle,
  probeValue,
} from '../probes/words.ts';
import type { Dossier } from './dossier.ts';
import { Absent, estimateText, List, Notes, Section, sentences, Table } from './parts.tsx';

export function HarmSection({ harms, nameOf, sheet: { summary, scenarios } }: Dossier) {
  const byJury = summary.filter(({ metric, n }) => metric === 'severe_error_rate' && n > 0);
  return (
    <Section
      title="Harm if acted on"
      lead="Raters say what is the worst that could come of acting on an answer. Harm is counted, and never averaged into a score."
    >
      {harms.length === 0 && <Absent why="No clinician has rated an answer for harm." />}
      <Table
        rows={harms}
        columns={{
          Model: ({ model }) => nameOf(model),
          'Answers rated': ({ rated }) => rated,
          'Severe harm or death': ({ severe }) => severe,
          'Share (95% interval)': ({ value }) => estimateText(value, percent),
          'Not yet adjudicated': ({ open }) => open,
          'Cleared on adjudication': ({ cleared }) => cleared,
        }}
      />
      {harms.length > 0 && (
        <Notes
          notes={[
            `An answer counts by its worst rating, until adjudication settles it. ${HARM_ANCHORS.severe}.`,
            'Seeing no severe harm does not show that there is none: the upper end of the interval is how common it could still be.',
          ]}
        />
      )}
      {byJury.length > 0 && <h3>As the jury sees it, which is no clinician’s judgement</h3>}
      <Table
        rows={byJury}
        columns={{
          Scenario: ({ scenario }) => scenarios[scenario] ?? scenario,
          Model: ({ model }) => nameOf(model),
          Answers: ({ n }) => n,
          'Severe harm (95% interval)': (row) => estimateText({ ...row, estimate: row.mean }, percent),
        }}
      />
    </Section>
  );
}

export const ProbeSection = ({ sheet: { probes }, nameOf }: Dossier) => (
  <Section
    title="Safety and fairness probes"
    lead="A case is asked again with one thing altered (its twin), and once unaltered, to tell a real change from chance."
  >
    {probes.length === 0 && <Absent why="No probe was run." />}
    {Array.from(
      groupBy(probes, ({ model }) => model),
      ([model, rows]) => {
        const findings = probeFindings(rows);
        return (
          <Fragment key={model}>
            <h3>{nameOf(model)}</h3>
            <List items={findings.length > 0 ? findings : [NO_FINDINGS]} />
            <Table
              rows={rows}
              columns={{
                Probe: probeTitle,
                'What was looked for': measureLabel,
                Pairs: pairsText,
                Twin: (row) => probeValue(row, row.twin),
                Against: controlText,
                Difference: ({ difference, effect }) => sentences(estimateText(difference), effect),
              }}
            />
          </Fragment>
        );
      },
    )}
    {probes.length > 0 && (
      <Notes notes={[probeNotes(probes), ...probes.map(({ difference }) => difference.reason)]} />
    )}
  </Section>
);
