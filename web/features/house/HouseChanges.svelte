<!-- Labels a match that has a format, a depth or house rules, and lists the rules that differ from standard. -->
<script lang="ts">
  import type { Handicap, House } from '#sim/ruleset/index.ts';
  import { t } from '#web/lib/text/wording.ts';
  import { formatLabel, handicapName, handicapText, houseChanges } from './house-words.ts';

  interface Props {
    house: House;
    /** To be named after the depth. */
    handicaps?: readonly Handicap[];
    centred?: boolean;
  }

  const { house, handicaps = [], centred = false }: Props = $props();
  const changes = $derived(houseChanges(house));
  const format = $derived(formatLabel(house));
</script>

<div class={['row', { centred }]} data-house>
  {#if format}<mark>{format}</mark>{/if}
  {#if house.depth > 0}<mark>{t('ui.room.depth', { depth: house.depth })}</mark>{/if}
  {#each handicaps as handicap (handicap.id)}
    <span title={handicapText(handicap)}>{handicapName(handicap)}</span>
  {/each}
  {#if changes.length > 0}<mark>{t('ui.room.house')}</mark>{/if}
  {#each changes as change (change)}<span>{change}</span>{/each}
</div>

<style>
  div {
    flex-wrap: wrap;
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
