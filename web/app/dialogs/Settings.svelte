<script lang="ts">
  import SoundControls from '#web/lib/audio/SoundControls.svelte';
  import { changeSettings, QUALITIES, settings } from '#web/lib/state/settings.svelte.ts';
  import BackupButton from '#web/features/settings/BackupButton.svelte';
  import CopyDiagnostics from '#web/features/settings/CopyDiagnostics.svelte';
  import KeysButton from '#web/features/settings/KeysButton.svelte';
  import TextSize from '#web/features/settings/TextSize.svelte';
  import { t } from '#web/lib/text/translator.ts';
  import Choice from '#web/lib/ui/Choice.svelte';
  import Credits from '#web/lib/ui/page/Credits.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import LanguageChoice from '#web/lib/ui/page/LanguageChoice.svelte';
  import { version } from '../../../package.json';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('ui.settings.title')} {onclose}>
  <LanguageChoice />
  <SoundControls />
  <Choice
    label={t('ui.settings.damageNumbers')}
    options={[true, false]}
    nameOf={(on) => t(on ? 'ui.settings.on' : 'ui.settings.off')}
    value={settings.damageNumbers}
    onchange={(damageNumbers) => changeSettings({ damageNumbers })}
  />
  <Choice
    label={t('ui.settings.quality')}
    options={QUALITIES}
    nameOf={(quality) => t(`ui.settings.${quality}`)}
    value={settings.quality}
    onchange={(quality) => changeSettings({ quality })}
  />
  <Choice
    label={t('ui.settings.frameTimes')}
    options={[true, false]}
    nameOf={(on) => t(on ? 'ui.settings.on' : 'ui.settings.off')}
    value={settings.frameTimes ?? false}
    onchange={(frameTimes) => changeSettings({ frameTimes })}
  />
  <TextSize />
  <KeysButton />
  <BackupButton />
  <CopyDiagnostics />
  <section class="well">
    <small>{t('ui.credits.title')}</small>
    <Credits />
    <p>{t('ui.credits.fonts')}</p>
    <p>{t('ui.credits.version', { version })}</p>
  </section>
</Dialog>

<style>
  section {
    display: grid;
    gap: 0.3rem;
    padding: 0.7rem 0.8rem;
    color: var(--text-soft);
    font-size: var(--text-s);
  }
</style>
