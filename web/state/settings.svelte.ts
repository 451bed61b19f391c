import * as z from 'zod';
import { soundSettings } from '#web/audio/sound-settings.ts';
import { stored } from '#web/storage/stored.ts';
import { toasts } from './toasts.svelte.ts';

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

const record = stored({
  area: () => localStorage,
  name: 'settings',
  format: 1,
  schema,
  onProblem: (problem) => toasts.show('warn', problem),
});

export const settings: Settings = $state(
  record.read() ?? {
    ...soundSettings.parse({}),
    nickname: '',
    damageNumbers: true,
    textSize: 100,
    quality: matchMedia('(pointer: coarse)').matches ? 'medium' : 'high',
  },
);

function applyTextSize(): void {
  document.documentElement.style.setProperty('--text-scale', String(settings.textSize / 100));
}
applyTextSize();

export function changeSettings(change: Partial<Settings>): void {
  Object.assign(settings, change);
  applyTextSize();
  record.write(settings);
}
