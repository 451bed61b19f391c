<script lang="ts">
  import { changeSettings, settings } from '#web/lib/state/settings.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Choice from '#web/lib/ui/Choice.svelte';
  import { sound } from './sound.svelte.ts';

  const BUSES = ['music', 'effects'] as const;
</script>

<Choice
  label={t('ui.sound.title')}
  options={[false, true]}
  nameOf={(muted) => t(muted ? 'ui.sound.muted' : 'ui.sound.on')}
  value={settings.muted}
  onchange={(muted) => changeSettings({ muted })}
/>
{#each BUSES as bus (bus)}
  {const percent = $derived(Math.round(settings[bus] * 100))}
  <label class="row loose">
    <span>{t(`ui.sound.${bus}`)}</span>
    <b aria-hidden="true">{t('ui.sound.percent', { percent })}</b>
    <input
      type="range"
      step="5"
      value={percent}
      oninput={({ currentTarget }) => changeSettings({ [bus]: currentTarget.valueAsNumber / 100 })}
      onchange={() => bus === 'effects' && sound.play('buy')}
    />
  </label>
{/each}

<style>
  span {
    flex: 1;
  }
  input {
    width: calc(2 * max(6.4rem, 88px) + 0.4rem);
    height: max(var(--touch), 1.6rem);
    margin: 0;
    cursor: pointer;
  }
</style>
