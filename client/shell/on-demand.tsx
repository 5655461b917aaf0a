import type { ComponentType, ReactNode } from 'react';
import { useJob } from '../use-job.ts';
import { Waiting } from './status.tsx';

/** As React's `lazy`, whose Suspense holds a fallback on screen for 300 ms however soon the code arrives. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  meanwhile: ReactNode = <Waiting />,
) {
  let Component: ComponentType<Props> | undefined;
  async function fetchCode(): Promise<void> {
    Component = (await load()).default;
  }
  function OnDemand(props: Props) {
    const { error } = useJob(fetchCode);
    if (error) throw error;
    return Component ? <Component {...props} /> : meanwhile;
  }
  // A failure is reported if the component is ever shown.
  return Object.assign(OnDemand, { preload: (): Promise<void> => fetchCode().catch(() => {}) });
}
