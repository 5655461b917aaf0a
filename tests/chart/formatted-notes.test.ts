import { expect, onTestFinished, test, vi } from 'vitest';
import { pdfOf } from '../fuzz/seeds.ts';
import { attachment, note, shown } from './records.ts';

const bodyOf = async (content, contentType) =>
  (await shown([note('2020-06-20', '', { content: attachment(content, contentType) })])).split(
    '### Progress note, day -10\n',
  )[1];

const r = String.raw;
const FONTS = r`{\fonttbl{\f0\fswiss\fcharset0{\*\panose 020b}Arial;}{\f1\fcharset2 Symbol;}{\f2\fcharset204 Arial Cyr;}{\f3\fcharset2 Wingdings;}{\f4\fcharset128 Mincho;}}`;

// Bytes are from the code pages' and fonts' own tables.
test.each([
  ['a power', r`WBC 11 x10{\super 9}/L, 10\super -3\nosupersub  g`, 'WBC 11 x10^9/L, 10^-3 g'],
  ['a power in pieces', r`10{\super 1}{\b\super 2}/L`, '10^12/L'],
  ['an ordinal and a subscript', r`2{\super nd} dose, SpO{\sub 2} 95%`, '2nd dose, SpO2 95%'],
  ['a name before a footnote', r`Quillon{\super 1}{\footnote Aside} is well`, '[name]^1 Aside is well'],
  ['struck-out text', r`Give {\strike 50}5 mg \striked1 IV\striked0 PO`, 'Give 5 mg PO'],
  ['hidden text that \\plain ends', r`No \v code\plain pain`, 'No pain'],
  ['a header that turns hiding off', r`{\header\v0 Ward 4}No pain`, 'No pain'],
  ['wide spaces', r`Seen\emspace Quillon\enspace today`, 'Seen [name] today'],
  ['the Symbol font', r`50 {\f1 m}g if K {\f1\'b3} 5`, '50 µg if K ≥ 5'],
  ['Symbol as Unicode', r`K {\f1\u-3933\'a3} 3`, 'K ≤ 3'],
  [
    'a symbol as a field',
    r`50 {\field{\*\fldinst SYMBOL 109 \\f "Symbol" \\s 12}{\fldrslt\f1\fs24}}g`,
    '50 µg',
  ],
  ['check boxes', r`{\f3\'fe} Fever {\f3\'a8} Cough`, '☑ Fever ☐ Cough'],
  ['fonts’ character sets', r`{\f2\'e1\'ee\'eb\'fc} {\f4\'92\'c9\'82\'dd} caf\'e9`, 'боль 痛み café'],
  ['surrogates and stand-ins', r`\u-10179?\u-8704? {\uc2\u30171\'92\'c9}{\uc0\u8805 5}`, '😀 痛≥5'],
  ['a link', r`{\field{\*\fldinst{HYPERLINK "x"}}{\fldrslt{Leaflet}}} given`, 'Leaflet given'],
  [
    'a text box',
    r`Plan{\shp{\*\shpinst{\sp{\sn fLine}{\sv 0}}{\shptxt Stop aspirin\par}}{\shprslt Stop aspirin}}`,
    'Plan\nStop aspirin',
  ],
  ['a table', r`\trowd\cellx9\intbl Na\cell 140\cell\row\trowd\intbl K\cell 4.1\cell\row`, 'Na  140\nK  4.1'],
  ['a line that the file wraps', 'No pa\r\nin.\\\nWell.', 'No pain.\nWell.'],
])('RTF with %s', async (_, body, expected) => {
  expect(await bodyOf(r`{\rtf1\ansi\ansicpg1252\deff0${FONTS}${body}}`, 'text/rtf')).toBe(expected);
});

test.each([
  [932, r`\'95\\\'8e\'a6`, '表示'],
  [936, r`\'cc\'db\'cd\'b4`, '疼痛'],
  [1251, r`\'e1\'ee\'eb\'fc`, 'боль'],
  [10000, r`5\'d010 \'b5g`, '5–10 µg'],
  [437, 'No pain', 'No pain'],
  [437, r`Zo\'89`, 'Text not available.'],
])('RTF in code page %i: %s', async (page, body, expected) => {
  expect(await bodyOf(r`{\rtf1\ansicpg${page} ${body}}`, 'text/rtf')).toBe(expected);
});

test('HTML keeps a power apart, and leaves out what is struck out', async () => {
  const html = `x10<sup><b>9</b></sup>/L, 2<sup>nd</sup> dose <s>50</s><del>25</del><span style="text-decoration: line-through">10</span>5 mg`;
  expect(await bodyOf(html, 'text/html')).toBe('x10^9/L, 2nd dose 5 mg');
});

test.each(['windows-1252', 'ISO-8859-1'])('a dash in %s stays between its numbers', async (charset) => {
  const bytes = Buffer.from('5\x9610 mg', 'latin1');
  expect(await bodyOf(bytes, `text/plain; charset=${charset}`)).toBe('5–10 mg');
});

test('what is in brackets is scrubbed like the rest', async () => {
  const text = '[Mass seen by Dr. Oyelaran] [Score for Quillon] [# 617-555-0142] [Units on 2020-06-19]';
  expect(await bodyOf(text, 'text/plain')).toBe(
    '[Mass seen by Dr. [name]] [Score for [name]] [# [contact]] [Units on day -11]',
  );
});

const PDF = pdfOf('BT /F 12 Tf 50 700 Td (Doing well.) Tj ET');
const WRAPPED = `<ClinicalDocument><nonXMLBody><text mediaType="application/pdf" representation="B64">${btoa(PDF)}</text></nonXMLBody></ClinicalDocument>`;

// In this order each begins with no thread, which cannot start and answer before the first look.
test.each([
  ['each time', 'application/pdf', PDF, Infinity, 'Text not available.'],
  ['each time', 'text/xml', WRAPPED, Infinity, 'Text not available.'],
  ['once, as another job may make it,', 'application/pdf', PDF, 1, 'Doing well.'],
])('the process grows %s while %s is read', async (_, contentType, content, mostGigabytes, expected) => {
  let looks = 0;
  const size = vi.spyOn(process.memoryUsage, 'rss');
  size.mockImplementation(() => Math.min(looks++, mostGigabytes) * 1e9);
  onTestFinished(() => size.mockRestore());
  expect(await bodyOf(content, contentType)).toBe(expected);
});
