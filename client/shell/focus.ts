/** As a `ref`: the element takes the focus when it appears, so that the keyboard can carry on. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();
