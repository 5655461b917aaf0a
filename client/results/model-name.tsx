import { Badge } from '@mantine/core';

export const ModelName = ({ model, isLlm }: { model: string; isLlm: boolean }) => (
  <>
    {model} {!isLlm && <Badge>not an LLM</Badge>}
  </>
);
