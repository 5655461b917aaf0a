import { Button, Group, SimpleGrid } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'wouter';
import { ask } from '../queries.ts';
import { Card, Frame, Page } from '../shell/frame.tsx';
import { Loaded } from '../shell/status.tsx';

export function Welcome() {
  const site = useQuery(ask('site', {}));
  return (
    <Frame>
      <Page
        title="Which model is good enough on your charts?"
        lead="Chartjury tests language models on cases built from your own patients, and checks whether an LLM jury can stand in for your clinicians. It stores nothing."
      >
        <Loaded query={site}>
          {({ ehrs, sandboxUrl }) => (
            <SimpleGrid cols={{ base: 1, sm: 3 }}>
              <Card title="Start a study" hint="Launch Chartjury from a patient’s chart, or sign in here.">
                <Group gap="xs">
                  {sandboxUrl && (
                    <Button component="a" href={sandboxUrl}>
                      Open the sandbox EHR
                    </Button>
                  )}
                  {ehrs.map(({ iss, name }) => (
                    <Button
                      key={iss}
                      variant="default"
                      component="a"
                      href={`/launch.html?${new URLSearchParams({ iss })}`}
                    >
                      Sign in at {name}
                    </Button>
                  ))}
                </Group>
              </Card>
              <Card
                title="Already have ratings?"
                hint="Get agreement from a spreadsheet, without signing in."
              >
                <Group>
                  <Button variant="default" component={Link} href="/agreement">
                    Analyse your ratings
                  </Button>
                </Group>
              </Card>
              <Card title="See what you get" hint="A worked Results page, made from simulated ratings.">
                <Group>
                  <Button variant="default" component={Link} href="/example">
                    Open the worked example
                  </Button>
                </Group>
              </Card>
            </SimpleGrid>
          )}
        </Loaded>
      </Page>
    </Frame>
  );
}
