export { counted as count, figure } from '../../server/report/plain-words.ts';

export const when = (time: number): string =>
  new Date(time).toLocaleString('en', {
    weekday: 'long',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });

export const bytes = (size: number): string =>
  size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;

export const letter = (place: number): string => 'ABCD'.charAt(place);
