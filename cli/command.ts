// What the commands share: reading flags, and reporting a mistake in one line.
import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';

export type Main = (args: string[]) => Promise<void>;

/** A mistake in the command line, worded for whoever typed it. */
export class UsageError extends Error {}

/** A fault in the machine or its settings, which one line explains. */
export class SetupError extends Error {}

export async function runCommand(name: string, main: Main, args = process.argv.slice(2)): Promise<void> {
  try {
    await main(args);
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof SetupError)) throw error;
    console.error(error instanceof UsageError ? `${name}: ${error.message}` : error.message);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
}

type CommandLine<Options extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: Options; allowPositionals: boolean }>
>;

export const parseFlags = <Options extends ParseArgsOptionsConfig>(
  args: string[],
  options: Options,
): CommandLine<Options>['values'] => parseCommandLine(args, options, false).values;

export function parseCommandLine<Options extends ParseArgsOptionsConfig>(
  args: string[],
  options: Options,
  allowPositionals: boolean,
): CommandLine<Options> {
  try {
    return parseArgs({ args, options, allowPositionals });
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    const [firstSentence] = error.message.split(/\.\s|\.$/);
    throw new UsageError(`${firstSentence}. See --help.`);
  }
}

export function wholeNumber(flag: string, value: string, min: number, max: number): number {
  if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  const range = min === max ? `${min} in this mode` : `a whole number from ${min} to ${max}`;
  throw new UsageError(`--${flag} must be ${range}, not "${value}".`);
}
