import { useEffect, useState } from 'react';

export interface Outcome<T> {
  value?: T;
  error?: unknown;
}

/** The result of a job, which is run again whenever it is another function. The last one stands meanwhile. */
export function useJob<T>(job: () => Promise<T>): Outcome<T> {
  const [outcome, setOutcome] = useState<Outcome<T>>({});
  useEffect(() => {
    let isCurrent = true;
    job().then(
      (value) => isCurrent && setOutcome({ value }),
      (error: unknown) => isCurrent && setOutcome({ error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [job]);
  return outcome;
}
