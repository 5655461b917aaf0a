import type { ComponentProps } from 'react';

/** A region that scrolls must take focus, or a keyboard cannot scroll it (WCAG 2.1.1). */
export function Scrollable({ label, ...props }: { label: string } & ComponentProps<'section'>) {
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
  return <section aria-label={label} tabIndex={0} className="scrolls-sideways" {...props} />;
}
