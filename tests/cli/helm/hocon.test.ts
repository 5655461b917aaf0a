import { expect, test } from 'vitest';
import { parseHocon } from '../../../server/cli/helm/hocon.ts';

const entries = [
  { description: 'a:x=1,y=#2', priority: '1', groups: ['g', 'h'] },
  { description: 'b', priority: '2' },
];

test.each([
  '{"entries": [{"description": "a:x=1,y=#2", "priority": 1, "groups": ["g", "h"]}, {"description": "b", "priority": 2}]}',
  '# note\nentries: [\n {description: "a:x=1,y=#2", priority: 1, groups: [g, h]} // why\n {description: b, priority=2},\n]',
  'entries = [\r\n{\r\ndescription = """a:x=1,y=#2"""\r\npriority = 1 # high\r\ngroups: ["g"\r\n"h",]}{description: "b", priority: 2}]\r\n',
])('reads %j', (text) => {
  expect(parseHocon(text, 'x.conf', {})).toEqual({ entries });
});

test('reads bare keys and addresses, variables and Windows paths', () => {
  const text =
    'aApiKey: sk-a_b=\naBaseUrl: http://127.0.0.1:1/v1\nb: ${?KEY}\ndeployments { "x/y-3.1": k }\np: "C:\\data\\Tests"';
  expect(parseHocon(text, 'x.conf', { KEY: 'dummy' })).toEqual({
    aApiKey: 'sk-a_b=',
    aBaseUrl: 'http://127.0.0.1:1/v1',
    b: 'dummy',
    deployments: { 'x/y-3.1': 'k' },
    p: 'C:\\data\\Tests',
  });
});

test.each([
  ['entries: [\n{description: "a"}', 'line 2: a closing ] is missing'],
  ['entries: [\n{description: “a”}]', 'line 2: a value is expected, in straight double quotes'],
  ['entries: [\n{description: "secret}]', 'line 2: a value is expected'],
  ['entries: [{description: "a"]', 'line 1: a key is expected'],
  ['\ninclude "other.conf"', 'line 2: include is not read'],
  ['entries: []\nentries: []', 'line 2: this list is given twice'],
])('refuses %j by its line', (text, message) => {
  expect(() => parseHocon(text, 'x.conf', {})).toThrow(`x.conf, ${message}`);
});

test('a key without a value does not take the next line for one', () => {
  const text = 'aApiKey: # to come\nbApiKey: dummy\nlist:\n  [x]\ncApiKey:';
  expect(parseHocon(text, 'x.conf', {})).toEqual({ bApiKey: 'dummy', list: ['x'] });
});
