import { Badge, Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import icon from '../icon.svg?no-inline';
import { ask } from '../queries.ts';
import { isSignedIn, signOut } from '../session.ts';

export const useMe = () =>
  useQuery({
    ...ask('me', {}),
    enabled: isSignedIn(),
    staleTime: Infinity,
    meta: { frozen: true },
  });

interface FrameProps {
  steps?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Frame({ steps, actions, children }: FrameProps) {
  const me = useMe().data;
  return (
    <div className="frame">
      <header>
        <Link href="/" className="brand">
          <img src={icon} alt="" width={24} height={24} />
          Chartjury
        </Link>
        {steps}
        <Group ml="auto" gap="sm" mih="3rem" wrap="nowrap">
          {me?.patient && me.needPatientBanner && <Badge size="lg">Patient: {me.patient.name}</Badge>}
          {me?.name && (
            <Text size="sm" c="dimmed" visibleFrom="md">
              {me.name}
            </Text>
          )}
          {actions}
          {me && (
            <Button variant="subtle" size="xs" px={6} onClick={signOut}>
              Sign out
            </Button>
          )}
        </Group>
      </header>
      {/* Each screen starts at its top. */}
      <main key={useLocation()[0]}>{children}</main>
    </div>
  );
}

export function Page({ title, lead, children }: { title: string; lead?: ReactNode; children?: ReactNode }) {
  useDocumentTitle(`${title} · Chartjury`);
  return (
    <Stack className="page">
      <div>
        <Title order={1}>{title}</Title>
        {lead && (
          <Text c="dimmed" mt={4}>
            {lead}
          </Text>
        )}
      </div>
      {children}
    </Stack>
  );
}

interface CardProps {
  title: string;
  hint?: ReactNode;
  aside?: ReactNode;
  children?: ReactNode;
}

export function Card({ title, hint, aside, children }: CardProps) {
  return (
    <Paper component="section" aria-label={title} p="md" miw={0}>
      <Stack gap="sm">
        <Group justify="space-between" align="start" gap="xs">
          <div style={{ flex: '1 1 16rem' }}>
            <Title order={2}>{title}</Title>
            {hint && (
              <Text size="sm" c="dimmed" mt={2}>
                {hint}
              </Text>
            )}
          </div>
          {aside}
        </Group>
        {children}
      </Stack>
    </Paper>
  );
}

/** Keeps a screen's main button in view. */
export function ActionBar({ note, children }: { note: ReactNode; children: ReactNode }) {
  return (
    <Group className="action-bar" justify="space-between" gap="xs">
      <Text component="div" size="sm" c="dimmed" flex="1 1 14rem">
        {note}
      </Text>
      <Group gap="xs">{children}</Group>
    </Group>
  );
}

export const BackButton = () => (
  <Button variant="default" size="xs" onClick={() => history.back()}>
    Back
  </Button>
);
