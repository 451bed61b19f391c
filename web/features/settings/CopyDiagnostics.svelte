<script lang="ts">
  import { RULES } from '#data/rules.generated.ts';
  import { settings } from '#web/lib/state/settings.svelte.ts';
  import { currentLanguage, t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import { copyText } from '#web/lib/ui/clipboard.ts';
  import { version } from '../../../package.json';
  import { diagnostics } from './diagnostics.ts';

  let outcome = $state.raw<{ report: string; copied: boolean } | null>(null);

  async function copy(): Promise<void> {
    const device = {
      browser: navigator.userAgent,
      screen: `${innerWidth}x${innerHeight}@${devicePixelRatio}`,
      touch: navigator.maxTouchPoints > 0,
      language: currentLanguage(),
      quality: settings.quality,
    };
    const report = diagnostics.report({ version: `${version} ${RULES}`, device });
    outcome = { report, copied: await copyText(report) };
  }
</script>

<div class="row loose">
  <Button onclick={copy}>{t('ui.diagnostics.copy')}</Button>
  <p class="small-print" role="status">
    {t(`ui.diagnostics.${outcome ? (outcome.copied ? 'copied' : 'byHand') : 'about'}`)}
  </p>
</div>
{#if outcome && !outcome.copied}
  <textarea
    class="well"
    aria-label={t('ui.diagnostics.label')}
    readonly
    value={outcome.report}
    {@attach (field) => field.select()}></textarea>
{/if}

<style>
  textarea {
    height: 5rem;
    color: var(--text);
    resize: none;
  }
</style>
