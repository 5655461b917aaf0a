import { inBackground } from '../in-background.ts';

/** The tab's copy of the scores is for when the server is gone, and by then no code can be fetched to show it. */
export function preloadResults(): void {
  void Promise.allSettled([
    import('../results/results.tsx'),
    import('../results/kept-results.tsx'),
    import('../results/item-view.tsx'),
    import('../protocol/decision-view.tsx'),
    import('../manage/manage.tsx'),
    inBackground().preloadReport(),
  ]);
}
