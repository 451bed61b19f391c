<script lang="ts">
  import { chooseLanguage, ownNameOf } from '#web/lib/state/language.ts';
  import { LANGUAGES } from '#web/lib/text/locale-files.ts';
  import { currentLanguage, t } from '#web/lib/text/translator.ts';

  const { compact = false }: { compact?: boolean } = $props();

  async function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }): Promise<void> {
    await chooseLanguage(select.value);
    // After a failed load the old language still holds.
    select.value = currentLanguage();
  }
</script>

<label>
  {#if !compact}<span>{t('ui.settings.language')}</span>{/if}
  <select class="well" aria-label={t('ui.settings.language')} value={currentLanguage()} onchange={choose}>
    {#each LANGUAGES as language (language)}
      <option value={language} lang={language}>{ownNameOf(language)}</option>
    {/each}
  </select>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  select {
    min-width: max(6.4rem, 88px);
    min-height: max(var(--touch), 2.3rem);
    padding: 0 0.6rem;
    border: 0;
    cursor: pointer;
  }
  option {
    background: var(--night-600);
  }
</style>
