import { mkdirSync, mkdtempSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { BadVariable, readVariables, settingsSchema } from '#protocol/variables.ts';
import { SetupError } from './command.ts';

export const MAX_PORT = 65535;
const PORT_RANGE = `must be a whole number from 0 to ${MAX_PORT}`;

const localSchema = z.object({
  PORT: z.coerce
    .number(PORT_RANGE)
    .int(PORT_RANGE)
    .min(0, PORT_RANGE)
    .max(MAX_PORT, PORT_RANGE)
    .default(8787),
  HOST: z.string().default('127.0.0.1'),
  STATE_DIR: z.string().default('.state'),
});

export interface LocalSettings extends z.infer<typeof localSchema> {
  /** The Worker's variables that the environment sets. */
  variables: Record<string, string>;
}

function checkWritable(stateDir: string): void {
  try {
    mkdirSync(stateDir, { recursive: true });
    rmdirSync(mkdtempSync(join(stateDir, 'probe-')));
  } catch (error) {
    throw new SetupError(
      `Rooms cannot be kept in "${stateDir}" (${(error as NodeJS.ErrnoException).code}). Choose a folder with --state or STATE_DIR.`,
    );
  }
}

function checkVariables(env: NodeJS.ProcessEnv): z.infer<typeof localSchema> {
  try {
    readVariables(settingsSchema, env);
    return readVariables(localSchema, env);
  } catch (error) {
    throw error instanceof BadVariable ? new SetupError(error.message) : error;
  }
}

export function readLocalSettings(env = process.env): LocalSettings {
  const local = checkVariables(env);
  checkWritable(local.STATE_DIR);
  // Nobody bills a home server for its rows.
  const variables: Record<string, string> = { DAILY_BUDGET: 'off' };
  for (const name of Object.keys(settingsSchema.shape)) {
    const value = env[name];
    if (value) variables[name] = value;
  }
  return { ...local, variables };
}
