import { Fragment } from 'react';
import {
  agreementBasis,
  agreementFigures,
  describeAgreement,
  ICC_KEY,
  missedFailuresText,
  verdictAnswer,
} from '../agreement/words.ts';
import { CONTROL_COLUMNS, jurorFindings, PLANT_COLUMNS, positionText } from '../audit/words.ts';
import { counted, whole } from '../plain-words.ts';
import { leadNote, type Dossier } from './dossier.ts';
import { Absent, estimateText, Notes, Section, sentences, Table } from './parts.tsx';

function AgreementFigures({ dossier, block }: { dossier: Dossier; block: NonNullable<Dossier['rated']> }) {
  const { agreement, sheet, disputes } = dossier;
  const { jury, warning, caveats } = block;
  const groups = Object.entries(agreementFigures(block, agreement.acrossModels?.within));
  const unanswered = sheet.verdicts.filter(({ scores }) => Object.values(scores).includes(null)).length;
  return (
    <>
      {jury && (
        <p>
          <b>Can the jury stand in for a clinician? {verdictAnswer(jury.verdict)}</b>{' '}
          {sentences(
            jury.verdictReason,
            warning,
            jury.isProvisional && 'This is provisional until the planned ratings are in.',
          )}
        </p>
      )}
      <p>
        {sentences(`Based on ${agreementBasis(block)}.`, describeAgreement(block), missedFailuresText(block))}
      </p>
      {groups.map(([heading, lines]) => (
        <Table
          key={heading}

          widths={['62%']}
          rows={lines}
          columns={{
            [heading]: ([label]) => label,
            'Estimate (95% interval)': ([, value]) => estimateText(value),
          }}
        />
      ))}
      <Table
        rows={Object.entries(agreement.criteria)}
        columns={{
          'By criterion, ICC(2,1)': ([id]) =>
            sheet.rubric.criteria.find((each) => each.id === id)?.label ?? id,
          'Among clinicians': ([, { clinicians }]) => estimateText(clinicians.icc['ICC(2,1)']),
          'Jury with clinicians': ([, own]) => estimateText(own.jury?.icc['ICC(2,1)']),
          Verdict: ([, own]) => own.jury?.verdict ?? 'none',
        }}
      />
      <Notes
        notes={[
          ICC_KEY,
          ...caveats.map(({ text }) => text),
          ...groups.flatMap(([, lines]) => lines.map(([, { reason }]) => reason)),
          unanswered > 0 &&
            `Of ${counted(sheet.verdicts.length, 'jury verdict')}, ${whole(unanswered)} failed or could not be read, and are in no figure.`,
          disputes.length > 0 &&
            `Adjudicated: ${disputes.filter(({ isResolved }) => isResolved).length} of the ${counted(disputes.length, 'answer')} with a severe harm or a gap of two points between raters. Agreement uses the original scores.`,
          leadNote(dossier),
        ]}
      />
    </>
  );
}

export const AgreementSection = (dossier: Dossier) => (
  <Section
    title="Agreement between jury and clinicians"
    lead="The jury is a panel of automatic judges that scores open-ended answers. Its scores mean something only if clinicians, rating the same answers, would have given much the same."
  >
    {dossier.rated ? (
      <AgreementFigures dossier={dossier} block={dossier.rated} />
    ) : (
      <Absent why="No clinician has rated an answer." />
    )}
  </Section>
);

/** Why calls failed is left out: only their number is told. */
export const AuditSection = ({ sheet: { audit }, nameOf }: Dossier) => (
  <Section
    title="Jury audit"
    lead="An audit plants known errors, such as a dose ten times too high, in correct answers to see which jurors catch them."
  >
    {!audit && <Absent why="These results hold no audit of the jury." />}
    {audit?.jurors.map((juror) => (
      <Fragment key={juror.id}>
        <h3>{nameOf(juror.id)}</h3>
        <p>
          {jurorFindings(juror).map(({ id, text, isConcern }) => (
            <span key={id} className={isConcern ? 'alarm' : undefined}>
              {text}{' '}
            </span>
          ))}
          {positionText(juror)}
        </p>
        <Table rows={juror.plants.filter(({ cases }) => cases > 0)} columns={PLANT_COLUMNS} />
        <Table rows={juror.controls.filter(({ cases }) => cases > 0)} columns={CONTROL_COLUMNS} />
      </Fragment>
    ))}
    {audit && (
      <Notes
        notes={[
          `Tested on ${counted(audit.cases, 'case')} from ${counted(audit.patients, 'patient')}. Brackets hold 95% intervals.`,
          audit.missing > 0 &&
            `Missing, and in no figure: ${whole(audit.missing)} of ${counted(audit.planned, 'verdict')}.`,
          ...audit.notes,
        ]}
      />
    )}
  </Section>
);
