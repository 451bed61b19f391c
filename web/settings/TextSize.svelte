<script lang="ts">
  import { changeSettings, settings, TEXT_SIZES } from '#web/state/settings.svelte.ts';
  import { t } from '#web/text/translator.ts';
  import Choice from '#web/ui/Choice.svelte';
</script>

<Choice
  label={t('ui.settings.textSize')}
  options={TEXT_SIZES}
  nameOf={(size) => `${size}%`}
  value={settings.textSize}
  onchange={(textSize) => changeSettings({ textSize })}
/>
