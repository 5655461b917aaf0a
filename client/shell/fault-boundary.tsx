import { Component, type ReactNode } from 'react';
import { BackButton, Frame, Page } from './frame.tsx';
import { Problem } from './status.tsx';

/** Screens are fetched when first shown, and without this one failed fetch leaves a blank page. */
export class FaultBoundary extends Component<{ children: ReactNode }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError = (error: unknown) => ({ error });

  /** The other screens may still work, and a reload does not while the server is down. */
  readonly #tryAgain = (): void => this.setState({ error: undefined });

  override componentDidMount() {
    addEventListener('hashchange', this.#tryAgain);
  }

  override componentWillUnmount() {
    removeEventListener('hashchange', this.#tryAgain);
  }

  override render() {
    if (!this.state.error) return this.props.children;
    return (
      <Frame actions={<BackButton />}>
        <Page title="This screen did not load">
          <Problem error={this.state.error} />
        </Page>
      </Frame>
    );
  }
}
