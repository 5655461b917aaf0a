import './results.css';
import { useEffect, useState, type ReactNode } from 'react';
import type { Agreement, AgreementOptions } from '../../server/report/agreement/agreement.ts';
import type { RatingRow } from '../../server/report/ratings/rating-row.ts';
import { inBackground } from '../in-background.ts';
import { Card } from '../shell/frame.tsx';
import { Problem, Waiting } from '../shell/status.tsx';
import { AgreementForests } from './agreement-forests.tsx';
import { ByModel } from './by-model.tsx';
import { CalibrationCard } from './calibration-card.tsx';
import { PanelTables } from './panel-tables.tsx';
import { VerdictCard } from './verdict-card.tsx';

/** The last figures stay on screen while newer ones are computed. */
function useAgreement(rows: RatingRow[], options: Partial<AgreementOptions>) {
  const [outcome, setOutcome] = useState<{ agreement?: Agreement; error?: unknown }>({});
  const written = JSON.stringify(options);
  useEffect(() => {
    let isCurrent = true;
    inBackground()
      .analyseAgreement(rows, JSON.parse(written) as Partial<AgreementOptions>)
      .then(
        (agreement) => isCurrent && setOutcome({ agreement }),
        (error: unknown) => isCurrent && setOutcome({ error }),
      );
    return () => {
      isCurrent = false;
    };
  }, [rows, written]);
  return outcome;
}

interface AgreementViewProps {
  /** The same array for as long as the ratings are the same. */
  rows: RatingRow[];
  options?: Partial<AgreementOptions>;
  /** Of scenarios, by id. */
  titles?: Record<string, string>;
  /** Leaves out all that names a model or a single output. */
  isBlind?: boolean;
  onOpen?: (item: string) => void;
  /** Shown straight after the verdict. */
  children?: ReactNode;
}

export function AgreementView({
  rows,
  options = {},
  titles = {},
  isBlind,
  onOpen,
  children,
}: AgreementViewProps) {
  const { agreement, error } = useAgreement(rows, options);
  if (!agreement) return error ? <Problem error={error} /> : <Waiting />;
  const block = agreement.composite ?? Object.values(agreement.criteria)[0];
  const isRated = block !== undefined && block.clinicians.items > 0;
  return (
    <>
      {block ? <VerdictCard block={block} /> : <Card title="Agreement" hint="Nothing has been rated yet." />}
      {children}
      {isRated && (
        <>
          <AgreementForests agreement={agreement} titles={titles} />
          {block.jury && <CalibrationCard jury={block.jury} points={agreement.points} />}
          <PanelTables agreement={agreement} block={block} />
          {!isBlind && <ByModel agreement={agreement} titles={titles} onOpen={onOpen} />}
        </>
      )}
    </>
  );
}
