import { mkdirSync, mkdtempSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { BadVariable, readVariables, settingsSchema } from '#room/settings.ts';

const PORT_RANGE = 'must be a whole number from 0 to 65535';

const localSchema = z.object({
  PORT: z.coerce.number(PORT_RANGE).int(PORT_RANGE).min(0, PORT_RANGE).max(65535, PORT_RANGE).default(8787),
  HOST: z.string().default('127.0.0.1'),
  STATE_DIR: z.string().default('.state'),
});

export interface LocalSettings extends z.infer<typeof localSchema> {
  /** The Worker's variables that the environment sets. */
  variables: Record<string, string>;
}

/** A fault in how the command was started, which one line explains. */
export class SetupError extends Error {}

export function reportSetupError(error: unknown): void {
  if (!(error instanceof SetupError || error instanceof BadVariable)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

function checkWritable(stateDir: string): void {
  try {
    mkdirSync(stateDir, { recursive: true });
    rmdirSync(mkdtempSync(join(stateDir, 'probe-')));
  } catch (error) {
    throw new SetupError(
      `STATE_DIR "${stateDir}" cannot be written (${(error as NodeJS.ErrnoException).code}).`,
    );
  }
}

export function readLocalSettings(): LocalSettings {
  const local = readVariables(localSchema, process.env);
  readVariables(settingsSchema, process.env);
  checkWritable(local.STATE_DIR);
  const variables: Record<string, string> = {};
  for (const name of Object.keys(settingsSchema.shape)) {
    const value = process.env[name];
    if (value) variables[name] = value;
  }
  return { ...local, variables };
}
