<script lang="ts">
  import type { Difficulty } from '#sim/ruleset/index.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Tiles from '#web/lib/ui/Tiles.svelte';

  const { value, onchange }: { value: Difficulty; onchange?: (value: Difficulty) => void } = $props();
</script>

<Tiles
  label={t('ui.lobby.difficulty')}
  icons={{ FUNNY: 'calm', NORMAL: 'rough', HARD: 'storm', ABYSS: 'abyss' }}
  nameOf={(difficulty) => t(`ui.difficulty.${difficulty}`)}
  {value}
  {onchange}
/>
