import { useQuery } from '@tanstack/react-query';
import { protocolStanding } from '../../server/report/protocol-words.ts';
import { ask } from '../queries.ts';
import { Fold } from '../shell/fold.tsx';
import { Card } from '../shell/frame.tsx';
import { Loaded } from '../shell/status.tsx';
import { ProtocolForm } from './protocol-form.tsx';

interface EditorProps {
  study: string;
  onUnsaved?: (isUnsaved: boolean) => void;
}

export function ProtocolEditor(props: EditorProps) {
  const query = useQuery(ask('protocol', { study: props.study }));
  return (
    <Loaded query={query}>
      {(protocol) => (
        <Fold summary={protocol.hasBegun ? 'Amend the protocol' : 'Intended use and thresholds'}>
          <ProtocolForm {...props} {...protocol} />
        </Fold>
      )}
    </Loaded>
  );
}

export function ProtocolCard(props: EditorProps) {
  const { data } = useQuery(ask('protocol', { study: props.study }));
  const standing = data?.hasBegun
    ? protocolStanding(data.record)
    : 'Running fixes its thresholds, and any later change shows in the report.';
  return (
    <Card title="Protocol" hint={data && `For a ${data.record.current.risk}-risk use. ${standing}`}>
      <ProtocolEditor {...props} />
    </Card>
  );
}
