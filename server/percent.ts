export const percent = (share: number | null = null): string =>
  share === null ? 'undefined' : `${Math.round(100 * share)}%`;
