import { Pagination } from '@mantine/core';

interface PagerProps {
  noun: 'Case' | 'Image';
  total: number;
  /** From 0. */
  position: number;
  onChange: (position: number) => void;
}

export const Pager = ({ noun, total, position, onChange }: PagerProps) => (
  <Pagination
    total={total}
    value={position + 1}
    onChange={(page) => onChange(page - 1)}
    siblings={0}
    gap={4}
    getItemProps={(page) => ({ 'aria-label': `${noun} ${page}` })}
    getControlProps={(control) => ({ 'aria-label': `${control} ${noun.toLowerCase()}` })}
  />
);
