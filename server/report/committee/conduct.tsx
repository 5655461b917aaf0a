import { sum, unique } from '../../collections.ts';
import { WITH_TOOLS } from '../../models/model-id.ts';
import { SPENDING_COLUMNS, spendingNote } from '../cost-words.ts';
import { usageColumns } from '../leaderboard/words.ts';
import { countsText, LEDGER_HINT } from '../ledger-words.ts';
import { counted, whole } from '../plain-words.ts';
import type { Methods } from '../results/methods.ts';
import { caseFlow, runDates, type Dossier } from './dossier.ts';
import { Absent, Facts, NOT_REPORTED, Notes, Section, sentences, Table } from './parts.tsx';

export function CostSection({ board, methods: { spending }, nameOf }: Dossier) {
  const used = board.models.flatMap(({ model, usage }) =>
    usage && usage.answers + usage.failed > 0 ? { model, ...usage } : [],
  );
  return (
    <Section
      title="Cost and speed"
      lead="What the answers took, in US dollars at the prices known at the time. Half of the answers came within the p50 time, and 95 in 100 within p95."
    >
      <Table rows={used} columns={{ Model: ({ model }) => nameOf(model), ...usageColumns }} />
      {spending && spending.lines.length > 0 && (
        <>
          <h3>Every paid call, with probes, audit and retries</h3>
          <Table rows={spending.lines} columns={SPENDING_COLUMNS} />
          <p>{spendingNote(spending)}</p>
        </>
      )}
    </Section>
  );
}

const hostsOf = (models: Methods['models']): string[] =>
  unique(models.flatMap((model) => (model.members ?? [model]).flatMap(({ host }) => host ?? [])));

function sentText({ ledger, models, jurors }: Methods): string {
  const counts = Object.entries(ledger?.sent ?? {}).map(
    ([host, { calls, bytes }]) => `${counted(bytes, 'byte')} in ${counted(calls, 'call')} to ${host}`,
  );
  const hosts = hostsOf([...models, ...jurors]);
  return (
    counts.join('; ') ||
    (hosts.length > 0 ? `To ${hosts.join(', ')}; the amount was not recorded` : 'Nothing')
  );
}

/** Why a type was unavailable is left out, since that can be in an EHR's own words. */
export function LedgerSection(dossier: Dossier) {
  const { methods } = dossier;
  const { ledger, skipped } = methods;
  return (
    <Section
      title="Minimisation ledger"
      lead="What was read from the charts, what was kept, and where it went. Chart text is minimised, not de-identified."
    >
      {!ledger && (
        <Absent why={methods.data === 'none' ? 'No chart was read.' : 'These results hold no ledger.'} />
      )}
      {ledger && (
        <>
          <Table
            rows={Object.entries(ledger.resources).sort(([a], [b]) => a.localeCompare(b, 'en'))}
            widths={['24%', '9%', '9%']}
            columns={{
              Resource: ([type]) => type,
              Read: ([, { read }]) => whole(read),
              Kept: ([, { kept }]) => whole(kept),
              Dropped: ([, { dropped, unavailable }]) => {
                const lacking = sum(Object.values(unavailable));
                return sentences(
                  countsText(dropped) || '0',
                  lacking > 0 && `(not available for ${counted(lacking, 'patient')})`,
                );
              },
            }}
          />
          <Facts
            facts={{
              'Case flow': caseFlow(dossier),
              'Patients left out': countsText(ledger.excludedPatients) || 'None',
              'Cases left out at review': whole(ledger.excludedCases),
              ...(skipped && { 'Times that a scenario gave no case': whole(sum(Object.values(skipped))) }),
              ...(ledger.images && {
                'Images from charts': `${whole(ledger.images.approved)} approved, ${whole(ledger.images.rejected)} rejected`,
              }),
              'Sent to models and jurors': sentText(methods),
              ...(ledger.scopes.asked.length > 0 && {
                'Requests to the EHR': whole(sum(Object.values(ledger.requests))),
                'Scopes asked for': ledger.scopes.asked.join(', '),
                'Scopes granted': ledger.scopes.granted.join(', '),
              }),
            }}
          />
          <Notes notes={[LEDGER_HINT]} />
        </>
      )}
    </Section>
  );
}

function settingsText({ id, isLlm, members, settings, contextTokens }: Methods['models'][number]): string {
  if (members) return `A team of ${members.map((member) => member.id).join(', ')}`;
  if (!isLlm) return 'A fixed rule';
  if (!settings) return NOT_REPORTED;
  return [
    `Temperature ${settings.temperature ?? 'as the provider sets it'}`,
    settings.reasoningEffort && `reasoning effort ${settings.reasoningEffort}`,
    settings.reasoningTokens > 0 && `${counted(settings.reasoningTokens, 'token')} for reasoning`,
    id.endsWith(WITH_TOOLS) && 'tools in place of a pasted chart',
    contextTokens && `context of ${counted(contextTokens, 'token')}`,
  ]
    .filter(Boolean)
    .join('; ');
}

export function ModelsSection({ methods, sheet: { rubric }, nameOf }: Dossier) {
  const rows = [
    ...methods.models.map((each) => ({ ...each, role: 'Candidate' })),
    ...methods.jurors.map((each) => ({ ...each, role: 'Juror' })),
  ];
  return (
    <Section
      title="Model versions and settings"
      lead="The findings hold for these versions and settings. A change to either is a reason to test again."
    >
      <Table
        rows={rows}
        columns={{
          Model: ({ id }) => nameOf(id),
          Role: ({ role }) => role,
          'Version, by its provider': ({ isLlm, versions }) => (
            <span className="name">{isLlm ? versions.join(', ') || NOT_REPORTED : 'Built in'}</span>
          ),
          Host: (model) => hostsOf([model]).join(', ') || 'None',
          Settings: settingsText,
        }}
      />
      <Facts
        facts={{
          Dates: runDates(methods),
          Rubric: `${rubric.criteria.map(({ label }) => label).join(', ')}, each from ${rubric.scale.min} to ${rubric.scale.max} (${rubric.id})`,
        }}
      />
    </Section>
  );
}
