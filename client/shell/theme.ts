import { createTheme, type CSSVariablesResolver, type MantineColorSchemeManager } from '@mantine/core';

const FONTS = 'Inter, system-ui, sans-serif';

export const theme = createTheme({
  fontFamily: FONTS,
  primaryColor: 'teal',
  primaryShade: 8,
  colors: {
    // prettier-ignore
    teal: ['#ecf7f6', '#d7eeec', '#aeddd9', '#80cbc5', '#5ab9b2', '#3aa59f', '#248f8b', '#177c7a', '#0f6b6b', '#0b5556'],
  },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  headings: {
    fontFamily: FONTS,
    fontWeight: '650',
    sizes: { h1: { fontSize: '1.5rem' }, h2: { fontSize: '1.0625rem' }, h3: { fontSize: '0.9375rem' } },
  },
  components: {
    Paper: { defaultProps: { withBorder: true } },
    Badge: { defaultProps: { variant: 'default', tt: 'none', fw: 500 } },
    // The scroll lock adds a style element that the content security policy refuses.
    Modal: {
      defaultProps: { centered: true, lockScroll: false, closeButtonProps: { 'aria-label': 'Close' } },
    },
  },
});

/** Mantine's own greys fall short of WCAG AA contrast. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-text': '#1b2629',
    '--mantine-color-dimmed': '#566468',
    '--mantine-color-placeholder': '#66757a',
  },
  dark: {
    '--mantine-color-text': '#e3e8e9',
    '--mantine-color-dimmed': '#aab4b7',
    '--mantine-color-placeholder': '#9aa5a8',
  },
});

/** Follows the system, where Mantine's default would use localStorage. */
export const systemColourScheme: MantineColorSchemeManager = {
  get: (fallback) => fallback,
  set() {},
  subscribe() {},
  unsubscribe() {},
  clear() {},
};
