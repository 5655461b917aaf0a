import { unique } from '../collections.ts';
import { MAX_RESOURCES, tooManyResources } from './limits.ts';
import type { ChartType, Need } from './needs.ts';
import type { DropReason } from './readers/reader.ts';

export interface Tally {
  type: string;
  read: number;
  kept: number;
  /** By reason. */
  dropped: Record<string, number>;
  /** Why some or all of this type could not be read. */
  unavailable: string | null;
}

/** Counts what became of one chart's resources, for each declared type. */
export class Tallies {
  private readonly byType: Map<string, Tally>;
  private total = 0;

  constructor(needs: Need[]) {
    const types = unique(needs.map(({ type }) => type)).sort();
    this.byType = new Map(
      types.map((type) => [type, { type, read: 0, kept: 0, dropped: {}, unavailable: null }]),
    );
  }

  covers(type: string): type is ChartType {
    return this.byType.has(type);
  }

  countRead(type: ChartType): void {
    if (++this.total > MAX_RESOURCES) throw tooManyResources();
    this.of(type).read += 1;
  }

  countKept(type: ChartType): void {
    this.of(type).kept += 1;
  }

  countDropped(type: ChartType, reason: DropReason): void {
    const { dropped } = this.of(type);
    dropped[reason] = (dropped[reason] ?? 0) + 1;
  }

  noteTrouble(type: ChartType, reason: string): void {
    const tally = this.of(type);
    tally.unavailable = unique([...(tally.unavailable?.split('; ') ?? []), reason])
      .sort()
      .join('; ');
  }

  all(): Tally[] {
    return [...this.byType.values()];
  }

  private of(type: ChartType): Tally {
    return this.byType.get(type)!;
  }
}
