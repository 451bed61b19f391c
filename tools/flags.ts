// Reading a command line.
import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';

/** A mistake in the command line, worded for whoever typed it. */
export class UsageError extends Error {}

export function parseFlags<Options extends ParseArgsOptionsConfig>(
  args: string[],
  options: Options,
): ReturnType<typeof parseArgs<{ args: string[]; options: Options }>>['values'] {
  try {
    return parseArgs({ args, options }).values;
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
