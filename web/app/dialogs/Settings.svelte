<script lang="ts">
  import SoundControls from '#web/lib/audio/SoundControls.svelte';
  import { changeSettings, QUALITIES, settings, TEXT_SIZES } from '#web/lib/state/settings.svelte.ts';
  import { tools } from '#web/lib/state/tools.svelte.ts';
  import CopyDiagnostics from '#web/features/settings/CopyDiagnostics.svelte';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Choice from '#web/lib/ui/Choice.svelte';
  import Credits from '#web/lib/ui/page/Credits.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { phone } from '#web/lib/ui/media.ts';
  import LanguageChoice from '#web/lib/ui/page/LanguageChoice.svelte';
  import { version } from '../../../package.json';
  import LazyDialog from './LazyDialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  let open = $state<'keys' | 'backup' | null>(null);
  const closeInner = (): void => void (open = null);
  const loadKeys = () => import('#web/features/settings/KeysDialog.svelte');
  const loadBackup = () => import('#web/features/workshop/backup/Backup.svelte');
</script>

<Dialog title={t('ui.settings.title')} {onclose}>
  {#if phone.current}
    <div class="lookups row">
      <Button onclick={() => (tools.open = 'help')}>{t('ui.help.title')}</Button>
      <Button onclick={() => (tools.open = 'codex')}><Icon name="codex" />{t('ui.common.codex')}</Button>
    </div>
  {/if}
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
  <Choice
    label={t('ui.settings.textSize')}
    options={TEXT_SIZES}
    nameOf={(size) => `${size}%`}
    value={settings.textSize}
    onchange={(textSize) => changeSettings({ textSize })}
  />
  <Button onclick={() => (open = 'keys')}>{t('ui.keys.title')}</Button>
  <Button onclick={() => (open = 'backup')}>{t('ui.settings.backup')}</Button>
  <Button onclick={() => (tools.open = 'transfer')}>{t('ui.settings.transfer')}</Button>
  <CopyDiagnostics />
  <section class="well small-print stack tight">
    <small>{t('ui.credits.title')}</small>
    <Credits />
    <p>{t('ui.credits.fonts')}</p>
    <p>{t('ui.credits.version', { version })}</p>
  </section>
  {#if open === 'keys'}
    <LazyDialog title={t('ui.keys.title')} load={loadKeys} props={{ onclose: closeInner }} />
  {:else if open === 'backup'}
    <LazyDialog title={t('ui.settings.backup')} load={loadBackup} props={{ onclose: closeInner }} />
  {/if}
</Dialog>

<style>
  .lookups > :global(button) {
    flex: 1;
  }
  section {
    padding: 0.7rem 0.8rem;
  }
</style>
