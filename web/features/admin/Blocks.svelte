<script lang="ts">
  import { ADMIN_LIMITS, type Block } from '#protocol/admin.ts';
  import { t } from '#web/lib/text/translator.ts';
  import type { Desk } from './desk.svelte.ts';
  import PlayerRow from './PlayerRow.svelte';
  import { wordTime } from './times.ts';

  const { desk, blocks }: { desk: Desk; blocks: Block[] } = $props();
</script>

<section>
  <h2>{t('admin.blocks.title')}</h2>
  <p class="soft">{t('admin.blocks.about', { days: ADMIN_LIMITS.blockDays })}</p>
  {#if blocks.length === 0}<p>{t('admin.blocks.none')}</p>{/if}
  <ul class="stack">
    {#each blocks as { tag, name, until } (tag)}
      <PlayerRow {desk} {name} {tag}>
        <p class="small-print">{t('admin.blocks.until', { time: wordTime(until) })}</p>
      </PlayerRow>
    {/each}
  </ul>
</section>
