import { Fragment } from 'react';
import {
  PAIRED_COLUMNS,
  pairedRows,
  TOOL_USAGE_COLUMNS,
  toolNotes,
  TOOLS_LEAD,
  TOOLS_TITLE,
  usageRows,
} from '../leaderboard/tool-words.ts';
import type { Dossier } from './dossier.ts';
import { Notes, Section, Table } from './parts.tsx';

export const ToolsSection = ({ board: { tools } }: Dossier) =>
  tools.length > 0 && (
    <Section title={TOOLS_TITLE} lead={TOOLS_LEAD}>
      {tools.map((comparison) => (
        <Fragment key={comparison.agent}>
          <h3>{comparison.model}</h3>
          <Table
            rows={pairedRows(comparison)}
            columns={{
              Scenario: ({ title, measure }) => (
                <>
                  {title}
                  <small>{measure}</small>
                </>
              ),
              ...PAIRED_COLUMNS,
            }}
          />
          <Table rows={usageRows(comparison)} columns={TOOL_USAGE_COLUMNS} />
          <Notes notes={toolNotes(comparison)} />
        </Fragment>
      ))}
    </Section>
  );
