import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { withoutMarkup } from '../../client/text/as-written.ts';
import { ModelText } from '../../client/text/model-text.tsx';

const html = (text: string) => renderToStaticMarkup(createElement(ModelText, { text })).replaceAll('\n', '');

test.each([
  ['(140-71)*80*0.85', '<p>(140-71)*80*0.85</p>'],
  ['10**3 to 10**6', '<p>10**3 to 10**6</p>'],
  ['>140 mmHg', '<p>&gt;140 mmHg</p>'],
  ['- >6.0', '<ul><li>&gt;6.0</li></ul>'],
  ['|a|\n|-|\n|x|stop warfarin|', '<td>x</td><td>stop warfarin</td>'],
  ['```stop warfarin\nx\n```', '>stop warfarinx</code>'],
  ['1. a\n3. b', '&quot;3. &quot;">b</li>'],
  ['+ cough\n- fever', '&quot;- &quot;">fever</li>'],
  ['* + cough\n* - fever', '&quot;- &quot;">fever</li>'],
  ['- - fever', '&quot;- &quot;">fever</li>'],
  ['**Urgent:** *today*, (**now**)', '<strong>Urgent:</strong> <em>today</em>, (<strong>now</strong>)'],
])('a rater reads in %j what a juror reads', (text, expected) => {
  expect(html(text)).toContain(expected);
});

test.each([
  ['+ cough\n- fever', '+ cough\n- fever'],
  ['* - fever', '- fever'],
  ['**WBC** 10**3 to 10**4', 'WBC 10**3 to 10**4'],
  ['## Plan\n- **Stop** it\n1. Recheck\n| K | 5.9 |', 'Plan\nStop it\nRecheck\nK | 5.9'],
])('a rater who marks errors in %j is offered %j', (text, expected) => {
  expect(withoutMarkup(text)).toBe(expected);
});

test.each([
  ['lists', `${'- '.repeat(4000)}x`],
  ['numbered lists', `${'1. '.repeat(4000)}x`],
  ['emphasis', `${'*a\n'.repeat(4000)}${'b*\n'.repeat(4000)}`],
])('%s nested without end are shown as plain text', (_, text) => {
  expect(html(text)).toBe(`<pre>${text.replaceAll('\n', '')}</pre>`);
});
