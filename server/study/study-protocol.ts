import { isEqual } from 'es-toolkit';
import { badInput } from '../errors.ts';
import {
  amended,
  defaultProtocol,
  mergedRecords,
  newRecord,
  type Protocol,
  type ProtocolRecord,
} from './protocol.ts';
import type { Study } from './study.ts';

export function protocolOfStudy({ protocol, scenarios, benchmarks = [], margin }: Study): ProtocolRecord {
  if (protocol) return protocol;
  const defaults = defaultProtocol([...scenarios, ...benchmarks].map(({ risk }) => risk));
  return newRecord(defaults, { ...defaults, margin }, null);
}

function keep(study: Study, record: ProtocolRecord): void {
  // The lead's tab fetches the protocol again when the count of saves has moved.
  if (record.amendments.length !== (study.protocol?.amendments.length ?? 0)) study.saves += 1;
  study.protocol = record;
  study.margin = record.current.margin;
}

export const hasBegun = ({ cases, protocol }: Study): boolean =>
  cases.length > 0 || typeof protocol?.fixedAt === 'number';

/** Before the first call, so that no output can have been seen. */
export function fixProtocol(study: Study, now: number): void {
  if (!hasBegun(study)) keep(study, { ...protocolOfStudy(study), fixedAt: now });
}

/** Free until the run begins. After that it takes a reason, and stays on record. */
export function changeProtocol(study: Study, next: Protocol, now: number, reason: string): void {
  const record = protocolOfStudy(study);
  if (isEqual(record.current, next)) return;
  if (hasBegun(study) && !reason)
    throw badInput('The protocol was fixed when the run began.', 'Give a reason for the change.');
  keep(study, hasBegun(study) ? amended(record, next, now, reason) : newRecord(record.defaults, next, null));
}

/** Takes in the protocol of another copy of the study: a study file's, or the one that the lead's tab kept. */
export function absorbProtocol(study: Study, other: ProtocolRecord | undefined): void {
  if (other) keep(study, mergedRecords(protocolOfStudy(study), other));
}
