import { Fragment } from 'react';
import { CHECK_COLUMNS, GUIDANCE_RULE, RISK_COLUMNS, STATUS_WORDS } from '../guidance/words.ts';
import {
  amendmentColumns,
  DEFAULTS_NOTE,
  protocolFacts,
  protocolStanding,
  SCORE_SCALE,
} from '../protocol-words.ts';
import type { Dossier } from './dossier.ts';
import { limitsOf } from './limits.ts';
import { Facts, List, Notes, Section, Table } from './parts.tsx';

export function ThresholdSection(dossier: Dossier) {
  const { classes, decision } = dossier.guidance;
  return (
    <Section
      title="Thresholds and limits"
      lead="The riskier the use, the higher the score that a model must be shown to reach."
    >
      <Table rows={classes} columns={RISK_COLUMNS} />
      {decision.reasons.length > 0 && <h3>Why no model is recommended for a {decision.risk}-risk use</h3>}
      <List items={decision.reasons} />
      {decision.remedies.length > 0 && <h3>What to do next</h3>}
      <List items={decision.remedies} />
      <h3>Limits</h3>
      <List items={limitsOf(dossier)} />
    </Section>
  );
}

export const ProtocolSection = ({ guidance: { protocol }, sheet: { scenarios } }: Dossier) => (
  <Section
    title="The protocol and its history"
    lead="Thresholds that are chosen after the results are known can be made to fit them, so every later change is shown."
  >
    <p>
      <b>{protocolStanding(protocol)}</b>
    </p>
    <Table
      className="items"
      widths={['12%', '20%', '15%', '15%']}
      rows={protocol.amendments}
      columns={amendmentColumns(scenarios)}
    />
    <Facts facts={protocolFacts(protocol, scenarios)} />
    <Notes notes={[SCORE_SCALE, DEFAULTS_NOTE]} />
  </Section>
);

export const ThresholdAppendix = ({ guidance: { decision } }: Dossier) =>
  decision.models.length > 0 && (
    <Section title="Appendix: every threshold, by model" lead={GUIDANCE_RULE}>
      {decision.models.map(({ model, status, checks }) => (
        <Fragment key={model}>
          <h3>
            {model}, for a {decision.risk}-risk use: {STATUS_WORDS[status].toLowerCase()}
          </h3>
          <Table rows={checks} columns={CHECK_COLUMNS} widths={['37%', '11%', '18%', '24%']} />
        </Fragment>
      ))}
    </Section>
  );
