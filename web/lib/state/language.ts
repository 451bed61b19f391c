import { text } from '#sim/text.ts';
import { closestLanguage, DEFAULT_LANGUAGE } from '#web/lib/text/locale-files.ts';
import { currentLanguage, switchLanguage, t } from '#web/lib/text/translator.ts';
import { changeSettings, settings, settingsRecord } from './settings.svelte.ts';
import { toasts } from './toasts.svelte.ts';

/** A language's name for itself, which its speakers can find on a screen that they cannot read. */
export const ownNameOf = (language: string): string =>
  new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;

async function speak(language: string): Promise<void> {
  await switchLanguage(language);
  document.documentElement.lang = currentLanguage();
  document.title = t('ui.title.name');
}

function reportFailure(language: string): void {
  toasts.show('warn', text('ui.settings.languageFailed', { language: ownNameOf(language) }));
}

/** Another tab may choose a language, and a backup may bring one. */
function followChoice(): void {
  if (!settings.language) return;
  const language = closestLanguage([settings.language, ...navigator.languages]);
  if (language !== currentLanguage()) speak(language).catch(() => reportFailure(language));
}

/** Rejects only if the default language fails too. */
export async function startLanguage(): Promise<void> {
  settingsRecord.subscribe(followChoice);
  const language = closestLanguage([settings.language ?? '', ...navigator.languages]);
  try {
    await speak(language);
  } catch {
    await speak(DEFAULT_LANGUAGE);
    reportFailure(language);
  }
}

export async function chooseLanguage(language: string): Promise<void> {
  try {
    await speak(language);
    changeSettings({ language: currentLanguage() });
  } catch {
    reportFailure(language);
  }
}
