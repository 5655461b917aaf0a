import type { ReactNode } from 'react';
import type { Estimate } from '../../stats/estimate.ts';
import { figure } from '../plain-words.ts';

export const NOT_REPORTED = 'Not reported';

export type Maybe = string | false | null | undefined;

/** Joins the sentences that apply. */
export const sentences = (...parts: Maybe[]): string => parts.filter(Boolean).join(' ');

export const day = (time: number | string): string =>
  new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export function estimateText(
  { estimate = null, lower = null, upper = null }: Partial<Estimate> = {},
  show = figure,
) {
  if (estimate === null) return 'undefined';
  return `${show(estimate)} (${lower === null || upper === null ? 'no\u00a0interval' : `${show(lower)}\u00a0to\u00a0${show(upper)}`})`;
}

export const Section = ({ title, lead, children }: { title: string; lead: string; children: ReactNode }) => (
  <section>
    <h2>{title}</h2>
    <p className="lead">{lead}</p>
    {children}
  </section>
);

export const Absent = ({ why }: { why: string }) => (
  <p>
    <b>{NOT_REPORTED}.</b> {why}
  </p>
);

export function List({ items, className }: { items: Maybe[]; className?: string }) {
  const shown = [...new Set(items.filter((item) => typeof item === 'string' && item !== ''))] as string[];
  if (shown.length === 0) return null;
  return (
    <ul className={className}>
      {shown.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}

export const Notes = ({ notes }: { notes: Maybe[] }) => <List items={notes} className="notes" />;

/** A table this short is not split over two pages. */
const FEW_ROWS = 7;

interface TableProps<Row> {
  rows: Row[];
  /** The first names the row. */
  columns: Record<string, (row: Row) => ReactNode>;
  className?: string;
  widths?: string[];
}

export function Table<Row>({ rows, columns, className = '', widths = [] }: TableProps<Row>) {
  if (rows.length === 0) return null;
  const [first, ...others] = Object.values(columns);
  return (
    <table className={`data ${className}${rows.length <= FEW_ROWS ? ' together' : ''}`}>
      <thead>
        <tr>
          {Object.keys(columns).map((heading, place) => (
            <th key={heading} scope="col" style={{ width: widths[place] }}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, line) => (
          <tr key={line}>
            <th scope="row">{first!(row)}</th>
            {others.map((cell, place) => (
              <td key={place}>{cell(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What is not known is said to be so, and never left out. */
export const Facts = ({ facts }: { facts: Record<string, Maybe> }) => (
  <dl className="facts">
    {Object.entries(facts).map(([name, value]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd className={value ? undefined : 'quiet'}>{value || NOT_REPORTED}</dd>
      </div>
    ))}
  </dl>
);

const along = (share: number): string => `${(100 * Math.min(1, Math.max(0, share))).toFixed(1)}%`;

/** Repeats the figure beside it, on a scale from 0 to 1. */
export const Bar = ({ estimate, lower, upper }: Estimate) =>
  estimate !== null && (
    <svg className="bar" aria-hidden>
      <line x1="0" x2="100%" y1="50%" y2="50%" />
      {lower !== null && upper !== null && (
        <line className="range" x1={along(lower)} x2={along(upper)} y1="50%" y2="50%" />
      )}
      <circle cx={along(estimate)} cy="50%" r="3.5" />
    </svg>
  );
