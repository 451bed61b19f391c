import { text } from '#sim/text.ts';
import { closestLanguage, DEFAULT_LANGUAGE, ownNameOf } from '#web/lib/text/locale-files.ts';
import { currentLanguage, switchLanguage, t } from '#web/lib/text/translator.ts';
import { changeSettings, settings, settingsRecord } from './settings.svelte.ts';
import { toasts } from './toasts.svelte.ts';

async function speak(language: string): Promise<void> {
  await switchLanguage(language);
  const root = document.documentElement;
  root.lang = currentLanguage();
  for (const use of ['ui', 'display'] as const) {
    root.style.setProperty(`--font-${use}-local`, t(`language.fonts.${use}`));
  }
  document.title = t('ui.title.name');
}

function reportFailure(language: string): void {
  toasts.show('warn', text('ui.settings.languageFailed', { language: ownNameOf(language) }));
}

const wantedLanguage = (): string => closestLanguage([settings.language ?? '', ...navigator.languages]);

function followWish(): void {
  const language = wantedLanguage();
  if (language !== currentLanguage()) speak(language).catch(() => reportFailure(language));
}

/** Rejects only if the default language fails too. */
export async function startLanguage(): Promise<void> {
  // Another tab may choose a language, and a backup may bring one.
  settingsRecord.subscribe(({ language }) => language && followWish());
  addEventListener('languagechange', followWish);
  const language = wantedLanguage();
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
