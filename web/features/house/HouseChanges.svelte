<!-- Labels a match that has house rules, and lists those that differ from standard. -->
<script lang="ts">
  import type { House } from '#sim/ruleset/index.ts';
  import { t } from '#web/lib/text/wording.ts';
  import { houseChanges } from './house-words.ts';

  const { house, centred = false }: { house: House; centred?: boolean } = $props();
</script>

<div class={{ centred }} data-house>
  <mark>{t('ui.room.house')}</mark>
  {#each houseChanges(house) as change (change)}<span>{change}</span>{/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.15rem 0.9rem;
    font-size: var(--text-s);
  }
  .centred {
    justify-content: center;
    margin-bottom: min(0.6rem, 1vh);
  }
  mark {
    padding: 0 0.6em 0.1em;
    border-radius: var(--radius-pill);
    background: var(--lamp);
    color: var(--ink);
    white-space: nowrap;
  }
</style>
