import type { Item } from '../study/records.ts';

/** A model that reads only text is not asked about an image. */
export const isAsked = ({ status }: { status?: Item['status'] }): boolean => status !== 'not-applicable';
