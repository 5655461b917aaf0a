import { NumberInput, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Spending } from '../../server/models/spending.ts';
import { dollars, ESTIMATE_COLUMNS, estimateRows, unpricedNote } from '../../server/report/cost-words.ts';
import type { CostEstimate } from '../../server/study/cost/estimate.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';
import { Notice } from '../shell/status.tsx';

/** As the field holds it: "0." and "2.50" stay text. */
export type TypedBudget = number | string;

/** Whatever is not an amount spends nothing, unless the field is empty. */
export const budgetOf = (typed: TypedBudget): number | null => (typed === '' ? null : Number(typed) || 0);

interface BudgetProps {
  estimate: CostEstimate;
  spending: Spending | null;
  budget: TypedBudget;
  onBudget: (budget: TypedBudget) => void;
}

export function Budget({ estimate, spending, budget, onBudget }: BudgetProps) {
  const unpriced = unpricedNote(estimate);
  const [used, limit] = [spending?.counted ?? 0, budgetOf(budget)];
  const isTight = limit !== null && used + (estimate.total.likely ?? 0) > limit;
  return (
    <>
      {unpriced && <Notice tone="caution">{unpriced}</Notice>}
      {(!unpriced || limit !== null) && (
        <NumberInput
          label="Budget for the whole study"
          description="Never exceeded: the run stops and keeps what is finished."
          placeholder="No limit"
          leftSection="$"
          allowNegative={false}
          thousandSeparator=","
          hideControls
          maw="24rem"
          value={budget}
          onChange={onBudget}
        />
      )}
      {used > 0 && limit !== null && <Text size="sm">{dollars(used)} of it is already used.</Text>}
      {isTight && <Notice tone="caution">This budget will likely end the run early.</Notice>}
    </>
  );
}

export function Cost({ title, children, ...props }: BudgetProps & { title: string; children?: ReactNode }) {
  return (
    <Card
      title={title}
      hint="In US dollars. The upper bound is if every call used all its tokens, without retries."
    >
      <DataTable label="Estimated cost" rows={estimateRows(props.estimate)} columns={ESTIMATE_COLUMNS} />
      <Budget {...props} />
      {children}
    </Card>
  );
}
