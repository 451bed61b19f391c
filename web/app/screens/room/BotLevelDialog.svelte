<!-- The host picks an AI's level here, and everyone else reads what the levels mean. -->
<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '#sim/ruleset/index.ts';
  import { t } from '#web/lib/text/translator.ts';
  import DescribedChoice from '#web/lib/ui/DescribedChoice.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';

  interface Props {
    name: string;
    level: BotLevel;
    onchange?: (level: BotLevel) => void;
    onclose: () => void;
  }

  const { name, level, onchange, onclose }: Props = $props();
  const title = $derived(t('ui.bot.title', { name }));
</script>

<Dialog {title} {onclose}>
  <DescribedChoice
    label={title}
    options={BOT_LEVELS.map((value) => ({
      value,
      name: t(`ui.bot.level.${value}`),
      about: t(`ui.bot.about.${value}`),
    }))}
    value={level}
    {onchange}
  />
  {#if !onchange}<p>{t('ui.bot.hostSets')}</p>{/if}
</Dialog>
