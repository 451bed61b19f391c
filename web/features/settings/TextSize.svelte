<script lang="ts">
  import { changeSettings, settings, TEXT_SIZES } from '#web/lib/state/settings.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Choice from '#web/lib/ui/Choice.svelte';
</script>

<Choice
  label={t('ui.settings.textSize')}
  options={TEXT_SIZES}
  nameOf={(size) => `${size}%`}
  value={settings.textSize}
  onchange={(textSize) => changeSettings({ textSize })}
/>
