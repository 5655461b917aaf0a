import './results.css';
import { useCallback, type ReactNode } from 'react';
import type { AgreementOptions } from '../../server/report/agreement/agreement.ts';
import type { RatingRow } from '../../server/report/ratings/rating-row.ts';
import { inBackground } from '../in-background.ts';
import { Card } from '../shell/frame.tsx';
import { Pending } from '../shell/status.tsx';
import { useJob } from '../use-job.ts';
import { AgreementForests } from './agreement-forests.tsx';
import { ByModel } from './by-model.tsx';
import { CalibrationCard } from './calibration-card.tsx';
import { PanelTables } from './panel-tables.tsx';
import { VerdictCard } from './verdict-card.tsx';

interface AgreementViewProps {
  /** The analysis runs again whenever `rows` or `options` is another object. */
  rows: RatingRow[];
  options: Partial<AgreementOptions>;
  /** Of scenarios, by id. */
  titles?: Record<string, string>;
  /** Leaves out all that names a model or a single output. */
  isBlind?: boolean;
  onOpen?: (item: string) => void;
  /** Shown straight after the verdict. */
  children?: ReactNode;
}

export function AgreementView({ rows, options, titles = {}, isBlind, onOpen, children }: AgreementViewProps) {
  const { value: agreement, error } = useJob(
    useCallback(() => inBackground().analyseAgreement(rows, options), [rows, options]),
  );
  if (!agreement) return <Pending error={error} />;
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
