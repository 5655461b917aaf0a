import { sum, unique } from '../../collections.ts';
import { verdictAnswer } from '../agreement/words.ts';
import { jurorFindings } from '../audit/words.ts';
import { answerOf, cheapestOf, testsHarm } from '../guidance/words.ts';
import { counted } from '../plain-words.ts';
import { amendmentColumns, protocolStanding, RISK_MEANINGS } from '../protocol-words.ts';
import { runDates, type Dossier } from './dossier.ts';
import { Thresholds } from './first-thresholds.tsx';
import { limitsOf } from './limits.ts';
import { day, estimateText, List, NOT_REPORTED, sentences } from './parts.tsx';

/** What one sheet of Letter or A4 has room for. Whatever is cut here is given whole on a later page. */
const ROOM = { modelsInLargeType: 3, limits: 6, use: 220, names: 90, reasons: 270, changes: 170, jury: 190 };

const clipped = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most).replace(/\s+\S*$/, '')} …` : text;

function Recommendation({ guidance: { decision } }: Dossier) {
  const { answer, recommended, reasons, remedies, cheapest, risk, models } = decision;
  const isHarmUntested = models.some((each) => each.status === 'met' && !testsHarm(each));
  const named = answerOf(decision);
  return (
    <div className="decision">
      <h2>Recommendation, for a {risk}-risk use</h2>
      <p className="answer">
        {named.length > ROOM.names
          ? `${counted(recommended.length, 'model')} below met the thresholds`
          : named}
      </p>
      <p>
        {answer === 'met'
          ? clipped(
              cheapest ? `The cheapest that does is ${cheapestOf(decision)}.` : 'The cost is not known.',
              ROOM.reasons,
            )
          : `No model is recommended. ${clipped(reasons.join(' '), ROOM.reasons)}`}
      </p>
      {answer === 'met' && isHarmUntested && (
        <p className="alarm">The limit on severe harm was not tested: see Limits.</p>
      )}
      {remedies.length > 0 && (
        <p>
          <b>Next:</b> {remedies[0]}
        </p>
      )}
    </div>
  );
}

function SevereHarms({ harms }: Dossier) {
  const total = (key: 'rated' | 'severe' | 'open' | 'cleared'): number => sum(harms.map((each) => each[key]));
  if (harms.length === 0)
    return (
      <p>
        <b>Not known.</b> No clinician has rated an answer for harm.
      </p>
    );
  return (
    <p>
      <b className={total('severe') > 0 ? 'alarm' : undefined}>
        {total('severe')} of {counted(total('rated'), 'rated answer')} could cause severe harm or death if
        acted on.
      </b>{' '}
      {sentences(
        total('open') > 0 && `Not yet adjudicated: ${total('open')}.`,
        total('cleared') > 0 && `Rated severe, and cleared on adjudication: ${total('cleared')} more.`,
        'The table gives each model’s count, and in brackets how high its true share could be.',
      )}
    </p>
  );
}

function JuryTrust({ rated, jurors, isRule, sheet: { audit } }: Dossier) {
  if (jurors.length === 0) return <p>No jury scored these answers.</p>;
  const jury = rated?.jury;
  const weak = audit?.jurors.filter((juror) =>
    jurorFindings(juror).some(({ isConcern }) => isConcern),
  ).length;
  const untested = jurors.every(isRule)
    ? 'The jurors are fixed rules, not an LLM, and no measure of quality.'
    : 'No clinician has rated the answers that the jury scored.';
  return (
    <p>
      <b className={jury?.verdict === 'inferior' ? 'alarm' : undefined}>
        {jury ? verdictAnswer(jury.verdict) : 'Not tested.'}
      </b>{' '}
      {sentences(
        jury?.isProvisional && 'Provisional: ratings are still to come.',
        jury ? clipped(rated.warning ?? jury.verdictReason.split(/(?<=\.) /)[0]!, ROOM.jury) : untested,
        jury &&
          `Agreement, where 1 is perfect: jury with clinicians ${estimateText(jury.icc['ICC(2,1)'])}; among clinicians ${estimateText(rated.clinicians.icc['ICC(2,1)'])}.`,
        audit
          ? `The audit found a weakness in ${weak} of ${counted(audit.jurors.length, 'juror')}.`
          : 'The jury was not audited.',
      )}
    </p>
  );
}

function ProtocolChanges({ guidance: { protocol }, sheet: { scenarios } }: Dossier) {
  const { Changed, From, To } = amendmentColumns(scenarios);
  const changes = protocol.amendments.map((each) =>
    typeof each.to === 'number' || each.field === 'risk'
      ? `${Changed!(each)}: ${From!(each)} to ${To!(each)}`
      : Changed!(each),
  );
  if (changes.length === 0)
    return <p className={protocol.fixedAt === null ? 'alarm' : undefined}>{protocolStanding(protocol)}</p>;
  return (
    <p>
      <b className="alarm">Changed after outputs could be seen.</b> {protocolStanding(protocol)}{' '}
      {clipped(`${unique(changes).join('; ')}.`, ROOM.changes)}
    </p>
  );
}

const Signatures = () => (
  <div className="together">
    <h2>The committee’s decision</h2>
    <p className="choices">
      {['Approve', 'Supervised pilot', 'Reject', 'Insufficient evidence'].map((choice) => (
        <span key={choice}>{choice}</span>
      ))}
    </p>
    <div className="lines">
      <small>Model and conditions</small>
      <small>Owner</small>
      <small>Test again by, or when</small>
      {['Committee chair', 'Clinical lead', 'Study lead'].map((role) => (
        <small key={role}>{role}: signature and date</small>
      ))}
    </div>
  </div>
);

export function FirstPage(dossier: Dossier) {
  const { guidance, now, methods, patients, cases, board } = dossier;
  const { use, population, risk } = guidance.protocol.current;
  const limits = limitsOf(dossier);
  const size = [
    patients > 0 && counted(patients, 'patient'),
    counted(cases, 'case'),
    counted(board.scenarios.length, 'scenario'),
    counted(board.models.length, 'model'),
  ];
  const dates = runDates(methods);
  return (
    <section className={board.models.length > ROOM.modelsInLargeType ? 'first' : 'first roomy'}>
      <div>
        <header>
          <h1>Model evaluation report</h1>
          <span className="quiet">For the governance committee, {day(now)}</span>
        </header>
        <dl className="about">
          {Object.entries({
            'Intended use': clipped(use, ROOM.use) || NOT_REPORTED,
            Population: clipped(population, ROOM.use / 2) || NOT_REPORTED,
            'Risk class': RISK_MEANINGS[risk],
            Evidence: sentences(`${size.filter(Boolean).join(', ')}.`, dates && `${dates}.`),
          }).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <Recommendation {...dossier} />
      <Thresholds {...dossier} />
      <div className="pair">
        <div>
          <h2>Severe harms</h2>
          <SevereHarms {...dossier} />
          <h2>Can the jury stand in for clinicians?</h2>
          <JuryTrust {...dossier} />
        </div>
        <div>
          <h2>Limits</h2>
          <List items={limits.slice(0, ROOM.limits).map((limit) => clipped(limit, ROOM.use / 2 + 20))} />
          {limits.length > ROOM.limits && (
            <small>And {limits.length - ROOM.limits} more: see Thresholds and limits.</small>
          )}
        </div>
      </div>
      <div className="block">
        <h2>Protocol</h2>
        <ProtocolChanges {...dossier} />
      </div>
      <Signatures />
    </section>
  );
}
