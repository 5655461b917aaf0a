import { expect, it } from 'vitest';
import { seededRandom } from '../../server/random.ts';
import { StudyStore } from '../../server/study/store.ts';

it('holds 20 open studies for a lead, and still takes a later copy of one', () => {
  const store = new StudyStore(() => 0, expect.unreachable, seededRandom(1));
  const study = (id, lead = 'lead') => ({ id: `s${id}`, lead, phase: 'rating', endsAt: 1 });
  for (let id = 0; id < 20; id++) store.add(study(id));
  expect(() => store.add(study(20))).toThrow('You lead 20 open studies');
  store.add(study(20, 'another'));
  const later = study(0);
  store.add(later);
  expect(store.find('s0')).toBe(later);
});
