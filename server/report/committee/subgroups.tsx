import { unique } from '../../collections.ts';
import { groupOf, SUBGROUP_NOTE, subgroupColumns } from '../subgroup-words.ts';
import type { Dossier } from './dossier.ts';
import { Absent, Notes, Section, Table } from './parts.tsx';

export function SubgroupSection({ sheet: { subgroups = [], notLlms } }: Dossier) {
  const shown = subgroups.filter(({ group }) => group !== null);
  const suppressed = unique(subgroups.filter(({ group }) => group === null).map(groupOf));
  const order = unique(shown.map(groupOf));
  return (
    <Section title="Subgroups" lead="A model that does well on average can still do badly for some patients.">
      {subgroups.length === 0 && (
        <Absent why="These results hold no figures by age, sex, race or language." />
      )}
      <Table
        rows={shown.toSorted((a, b) => order.indexOf(groupOf(a)) - order.indexOf(groupOf(b)))}
        columns={subgroupColumns(notLlms)}
      />
      {suppressed.length > 0 && <p>Too few patients to show. {suppressed.join('. ')}.</p>}
      {subgroups.length > 0 && (
        <Notes
          notes={[
            SUBGROUP_NOTE,
            !subgroups.some(({ attribute }) => attribute === 'race') && 'Race and language were not kept.',
          ]}
        />
      )}
    </Section>
  );
}
