<!-- The list says who wrote each translation. A list is as wide as its longest line, so it lies unseen over the choice. -->
<script lang="ts">
  import { chooseLanguage } from '#web/lib/state/language.ts';
  import { labelOf, LANGUAGES, ownNameOf } from '#web/lib/text/locale-files.ts';
  import { currentLanguage, t } from '#web/lib/text/translator.ts';

  const { compact = false }: { compact?: boolean } = $props();

  async function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }): Promise<void> {
    await chooseLanguage(select.value);
    // After a failed load the old language still holds.
    select.value = currentLanguage();
  }
</script>

<label class="row">
  {#if !compact}<span>{t('ui.settings.language')}</span>{/if}
  <span class="choice well row">
    <select aria-label={t('ui.settings.language')} value={currentLanguage()} onchange={choose}>
      {#each LANGUAGES as language (language)}
        <option value={language} lang={language}>{labelOf(language)}</option>
      {/each}
    </select>
    <span class="shown" aria-hidden="true">{(compact ? ownNameOf : labelOf)(currentLanguage())}</span>
  </span>
</label>

<style>
  label,
  .choice {
    justify-content: space-between;
  }
  .choice {
    position: relative;
    min-width: max(6.4rem, 88px);
    min-height: max(var(--touch), 2.3rem);
    padding: 0 0.6rem;
  }
  .choice::after {
    content: '';
    border: 0.3em solid transparent;
    border-top-color: currentColor;
    border-bottom: 0;
  }
  select:focus-visible + .shown::before {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: var(--radius-m);
    outline: 3px solid var(--paper);
    outline-offset: 2px;
    pointer-events: none;
  }
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    background: var(--night-600);
    /* In the site's font, the ñ of Español would cost every player one more file. */
    font-family: system-ui;
    opacity: 0;
    cursor: pointer;
  }
</style>
