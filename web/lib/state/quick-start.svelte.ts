// Play on the title: a solo match in which the page takes every step before the first prep.
import * as z from 'zod';
import { defineFormat } from '#protocol/format.ts';
import { tabRecord } from './tab-record.ts';

/** It outlives a reload, after which the page takes the steps that are left. */
const record = tabRecord(defineFormat({ name: 'quickStart', schema: z.literal(true) }));
let isOn = $state(record.read() ?? false);

export const isQuickStarting = (): boolean => isOn;

export function setQuickStarting(on: boolean): void {
  if (on !== isOn) record.write(on || null);
  isOn = on;
}
