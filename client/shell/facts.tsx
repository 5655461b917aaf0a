import type { ReactNode } from 'react';

/** Terms and their values. One with no value is left out. */
export function Facts({ facts, isStacked }: { facts: Record<string, ReactNode>; isStacked?: boolean }) {
  return (
    <dl className="facts" data-stacked={isStacked}>
      {Object.entries(facts).map(
        ([term, fact]) =>
          Boolean(fact) && (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{fact}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
