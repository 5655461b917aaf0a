import { NativeSelect, SimpleGrid } from '@mantine/core';
import { useCallback, useState } from 'react';
import type { BoardInput } from '../../../server/report/leaderboard/input.ts';
import type { NameMatches, NamePair } from '../../../server/report/validity/names.ts';
import { comparisonNotes } from '../../../server/report/validity/words.ts';
import { inBackground } from '../../in-background.ts';
import { DropZone } from '../../sheets/drop-zone.tsx';
import { Card } from '../../shell/frame.tsx';
import { Notice, Pending } from '../../shell/status.tsx';
import { useJob } from '../../use-job.ts';
import { Notes, Ranks } from './ranks.tsx';

interface PairingProps {
  names: NameMatches;
  same: NamePair[];
  onChange: (same: NamePair[]) => void;
}

/** For each of the study's models whose name was not found, which of the file's it is. */
function Pairing({ names: { unmatched }, same, onChange }: PairingProps) {
  const open = [...new Set([...unmatched.second, ...same.map(([, own]) => own)])].sort();
  if (unmatched.first.length + same.length === 0) return null;
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }}>
      {open.map((model) => {
        const chosen = same.find(([, own]) => own === model)?.[0];
        const others = same.filter(([, own]) => own !== model);
        const free = unmatched.first.filter((name) => !others.some(([taken]) => taken === name));
        return (
          <NativeSelect
            key={model}
            label={`${model} is the same model as`}
            value={chosen ?? ''}
            data={[{ value: '', label: 'None of these' }, ...new Set([chosen ?? [], free].flat())]}
            onChange={({ target: { value } }) => onChange(value ? [...others, [value, model]] : others)}
          />
        );
      })}
    </SimpleGrid>
  );
}

function Compared({ input, files }: { input: BoardInput; files: File[] }) {
  const [same, setSame] = useState<NamePair[]>([]);
  const { value, error } = useJob(
    useCallback(
      () => inBackground().compareWithFiles({ name: 'This study', input }, files, same),
      [input, files, same],
    ),
  );
  if (!value) return <Pending error={error} />;
  const { comparison, fault } = value;
  if (!comparison)
    return (
      <Notice tone="danger">
        <strong>{fault?.problem}</strong> {fault?.remedy}
      </Notice>
    );
  return (
    <>
      <Ranks ranks={comparison.ranks} />
      <Pairing names={comparison.names} same={same} onChange={setSame} />
      <Notes notes={comparisonNotes(comparison)} />
    </>
  );
}

export function ComparisonCard({ input }: { input: BoardInput }) {
  const [{ files, drops }, setDropped] = useState({ files: [] as File[], drops: 0 });
  return (
    <Card
      title="Compare with another ranking"
      hint="A table of models by benchmarks, such as MedHELM’s leaderboard, a results.json, or another study’s scores file. It stays in this browser."
    >
      <DropZone
        label={files.length > 0 ? 'Drop or choose another ranking' : 'Drop a ranking here, or choose it'}
        isCompact
        onFiles={(dropped) => dropped.length > 0 && setDropped({ files: dropped, drops: drops + 1 })}
      />
      {files.length > 0 && <Compared key={drops} input={input} files={files} />}
    </Card>
  );
}
