function sessionStorageOrNull(): Storage | null {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}

const NAME_PREFIX = 'chartjury:';

const inFrameName = (): Record<string, string> =>
  window.name.startsWith(NAME_PREFIX)
    ? (JSON.parse(window.name.slice(NAME_PREFIX.length)) as Record<string, string>)
    : {};

function setInFrameName(key: string, value?: string): void {
  window.name = NAME_PREFIX + JSON.stringify({ ...inFrameName(), [key]: value });
}

/**
 * Some browsers refuse storage to a third-party frame. The frame's name also outlasts a reload and a
 * visit to the EHR, but whatever page the frame shows next can read it.
 */
const frameName = {
  getItem: (key: string) => inFrameName()[key] ?? null,
  setItem: setInFrameName,
  removeItem: setInFrameName,
};

export const hasSessionStorage = (): boolean => sessionStorageOrNull() !== null;

/** Lasts as long as the tab. Only this app writes it, so what is read back needs no checking. */
export function tabValue<T>(name: string) {
  const key = `chartjury.${name}`;
  const storage = sessionStorageOrNull() ?? frameName;
  return {
    read: () => JSON.parse(storage.getItem(key) ?? 'null') as T | null,
    /** False where the storage is full. */
    write(value: T): boolean {
      try {
        storage.setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
    forget: (): void => storage.removeItem(key),
  };
}
