import * as z from 'zod';
import { defineFormat } from '#protocol/format.ts';
import { soundSettings } from '#web/lib/audio/sound-settings.ts';
import { SharedRecord } from '#web/lib/storage/shared-record.svelte.ts';

export const QUALITIES = ['high', 'medium'] as const;
/** In percent. */
export const TEXT_SIZES = [100, 110, 120, 130] as const;

const schema = z.object({
  nickname: z.string(),
  textSize: z.literal(TEXT_SIZES).default(100),
  damageNumbers: z.boolean(),
  quality: z.enum(QUALITIES),
  frameTimes: z.boolean().optional(),
  /** Absent until the player chooses one: the browser decides. */
  language: z.string().optional(),
  ...soundSettings.shape,
});
type Settings = z.infer<typeof schema>;

export const settingsRecord = new SharedRecord<Settings>(defineFormat({ name: 'settings', schema }), {
  minor: true,
  initial: {
    ...soundSettings.parse({}),
    nickname: '',
    damageNumbers: true,
    textSize: 100,
    quality: matchMedia('(pointer: coarse)').matches ? 'medium' : 'high',
  },
});

/** A copy to read, so that an effect runs again only for the setting that it reads. */
export const settings: Readonly<Settings> = $state({ ...settingsRecord.value });

function show(value: Settings): void {
  Object.assign(settings, { frameTimes: undefined, language: undefined }, value);
  document.documentElement.style.setProperty('--text-scale', String(value.textSize / 100));
}
show(settingsRecord.value);
settingsRecord.subscribe(show);

export function changeSettings(change: Partial<Settings>): void {
  settingsRecord.apply((current) => ({ ...current, ...change }));
}
