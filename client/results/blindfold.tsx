import { Button } from '@mantine/core';
import { Card } from '../shell/frame.tsx';

export function Blindfold({ onUnblind }: { onUnblind: () => void }) {
  return (
    <Card
      title="Results by model are hidden"
      hint="So that you can rate blind. Once you unblind, you also see other raters’ scores, and whatever you rate afterwards is marked and left out by default."
      aside={
        <Button variant="default" onClick={onUnblind}>
          Unblind and show them
        </Button>
      }
    />
  );
}
