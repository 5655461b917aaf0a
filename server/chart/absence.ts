import { hasCode } from './needs.ts';

// The International Patient Summary files these as ordinary entries: its own codes in version 1, SNOMED CT's since.
const NONE_KNOWN = [
  '716186003',
  '409137002',
  '429625007',
  '428607008',
  '428197003',
  '160245001',
  '787481004',
  '787480003',
  '787482006',
];
const NO_INFORMATION = ['1287211007', '1631000175102'];

export function absenceIn(codes: string[], name: string): 'none known' | 'no information' | undefined {
  if (hasCode(codes, NO_INFORMATION) || codes.some((code) => /\|no-\w+-info$/.test(code)))
    return 'no information';
  const isNone =
    hasCode(codes, NONE_KNOWN) ||
    codes.some((code) => code.includes('|no-known-')) ||
    /^(?:NKD?A|no known [\w ]*(?:allerg(?:y|ies)|problems|medications))$/i.test(name);
  return isNone ? 'none known' : undefined;
}
