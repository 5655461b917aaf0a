import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { parseYaml } from '../server/user-files.ts';

test('a list as a key is refused, and its text stays out of the log', () => {
  const warn = vi.spyOn(process, 'emitWarning');
  onTestFinished(() => warn.mockRestore());
  expect(() => parseYaml('[pasted]: 1', 'It', z.strictObject({}), 'Mend it.')).toThrow('It is not valid');
  expect(warn).not.toHaveBeenCalled();
});
