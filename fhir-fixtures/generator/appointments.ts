import { add, type Scene } from './chart.ts';
import { concept, hl7 } from './codes.ts';
import { addClinician } from './people.ts';
import type { Row } from './tables.ts';
import { DAY, dayOf, HOUR, MINUTE, stamp, type WallTime } from './time.ts';

/** It has no reason, which would tell months ahead what the patient will come with. */
function book(booked: Scene, doctor: Row<'staff'>, start: WallTime, status: 'fulfilled' | 'cancelled'): void {
  add(booked, 'appointment', 'Appointment', {
    resourceType: 'Appointment',
    status,
    serviceType: [{ text: 'Office visit' }],
    specialty: [{ text: doctor.specialty }],
    appointmentType: concept(hl7('v2-0276'), 'FOLLOWUP', undefined, 'Follow-up'),
    start: stamp(start),
    end: stamp(start + 30 * MINUTE),
    created: stamp(booked.end),
    participant: [booked.subject, addClinician(booked.chart, doctor)].map((actor) => ({
      actor,
      status: 'accepted',
    })),
  });
}

/**
 * Each visit was booked at the end of the visit or stay before it. An admission or a death cancels a later
 * booking: if there were none, its absence would foretell them.
 */
export function addAppointment(scene: Scene): void {
  const { chart, event, start } = scene;
  const { lastSeen } = chart;
  if (['call', 'message', 'ward'].includes(event.kind)) return;
  chart.lastSeen = ['visit', 'discharge'].includes(event.kind) ? scene : undefined;
  if (!lastSeen) return;
  if (event.kind === 'visit') return book(lastSeen, event.by, start, 'fulfilled');
  const step = (lastSeen.inpatient ? 14 : 91) * DAY;
  const from = Date.parse(dayOf(lastSeen.end)) + 10 * HOUR;
  const slot = from + Math.ceil((start + DAY - from) / step) * step;
  book(lastSeen, chart.story.patient.doctor, slot, 'cancelled');
}
