import type { Reference } from '../../cases/case.ts';

export type ReferenceOf<Type> = Extract<Reference, { type: Type }>;
