<!-- What a teammate has declared, a line for each part that is not empty. -->
<script lang="ts">
  import type { Declared } from '#sim/match/index.ts';
  import { nameOf } from '#sim/text.ts';
  import { t } from '#web/lib/text/wording.ts';

  const { declared }: { declared: Declared } = $props();
</script>

{#each [['bonds', 'bond'], ['wishes', 'operator']] as const as [part, kind] (part)}
  {#if declared[part].length > 0}
    <span>{t(`ui.market.${part}.line`, { names: declared[part].map((id) => nameOf(kind, id)) })}</span>
  {/if}
{/each}
