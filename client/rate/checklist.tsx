import type { Checking } from './use-checklist.ts';

const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

/** A model wrote the criteria, so they are plain text and never markdown. */
export function Checklist({ name, criteria, checks, asked, ask }: Checking & { name: string }) {
  return (
    <ol className="checklist" aria-label={`Checklist for ${name}`}>
      {criteria.map((text, index) => (
        <li key={text}>
          <button
            ref={index === asked ? reveal : undefined}
            aria-current={index === asked}
            onClick={() => ask(index)}
          >
            <b>{['No', 'Yes'][checks[index] ?? -1] ?? '–'}</b> {text}
          </button>
        </li>
      ))}
    </ol>
  );
}
