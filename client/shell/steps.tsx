import { Link } from 'wouter';

const STEPS = {
  'set-up': 'Set up',
  review: 'Review',
  run: 'Run',
  rate: 'Rate',
  results: 'Results',
  manage: 'Raters and files',
};

export type Step = keyof typeof STEPS;

export const stepPath = (study: string, step: Step): string => `/study/${study}/${step}`;

export function Steps({ current, study, open = [] }: { current: Step; study?: string; open?: Step[] }) {
  return (
    <nav className="steps" aria-label="Steps">
      {(Object.entries(STEPS) as [Step, string][])
        .filter(([step]) => step !== 'manage' || open.includes(step))
        .map(([step, label]) => {
          const props = { 'aria-current': step === current ? ('step' as const) : undefined, children: label };
          return study && open.includes(step) ? (
            <Link key={step} href={stepPath(study, step)} {...props} />
          ) : (
            <span key={step} {...props} />
          );
        })}
    </nav>
  );
}
