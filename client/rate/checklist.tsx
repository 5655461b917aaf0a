import type { Checking } from './use-checklist.ts';

const reveal = (element: HTMLElement | null): void => {
  element?.scrollIntoView({ block: 'nearest' });
};

export const checkText = (check: number | null | undefined): string => ['No', 'Yes'][check ?? -1] ?? '–';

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
            <b>{checkText(checks[index])}</b> {text}
          </button>
        </li>
      ))}
    </ol>
  );
}
