import { Component, type ReactNode } from 'react';
import { Frame, Page } from './frame.tsx';
import { Problem } from './status.tsx';

/** Screens are fetched when first shown, and without this one failed fetch leaves a blank page. */
export class FaultBoundary extends Component<{ children: ReactNode }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError = (error: unknown) => ({ error });

  override render() {
    if (!this.state.error) return this.props.children;
    return (
      <Frame>
        <Page title="This screen did not load">
          <Problem error={this.state.error} />
        </Page>
      </Frame>
    );
  }
}
