// What follows `#lab/` in an address: a scenario's file, gzipped and in base64url, or a stage to try.
import * as z from 'zod';
import { fileOf } from '#protocol/files.ts';
import { SCENARIO_FILE, type Scenario } from './scenario.ts';

export const STAGE_PREFIX = 'stage/';

export async function linkDetailOf(scenario: Scenario): Promise<string> {
  const file = await fileOf({ ...SCENARIO_FILE, gzipped: true }, scenario);
  return z.util.uint8ArrayToBase64url(new Uint8Array(await file.arrayBuffer()));
}

/** A mail or a chat may break a link's line, or take in the punctuation after it. Null if it is not base64url. */
export function fileInLink(detail: string): Blob | null {
  try {
    const letters = decodeURIComponent(detail).replace(/[^\w-]/g, '');
    return new Blob([z.util.base64urlToUint8Array(letters)]);
  } catch {
    return null;
  }
}
