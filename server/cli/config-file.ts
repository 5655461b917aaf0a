import { existsSync } from 'node:fs';
import { loadConfig, type Config } from '../config.ts';

const DEFAULT_FILE = 'chartjury.yaml';

export const configFrom = (options: { config?: string }): Promise<Config> =>
  loadConfig(options.config ?? (existsSync(DEFAULT_FILE) ? DEFAULT_FILE : undefined));
