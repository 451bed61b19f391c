<!-- Whether the stage can be played. A fault's number is on the map as well. -->
<script lang="ts">
  import Icon from '#web/lib/ui/Icon.svelte';
  import { t, word } from '../wording.ts';
  import type { StageCheck } from './stage-check.ts';

  const { check }: { check: StageCheck } = $props();
</script>

<div class={['well', { faulty: check.faults.length > 0 }]} role="status">
  {#each check.faults as { text }, index (index)}
    <p class="fault row"><b class="middle">{index + 1}</b><span>{word(text)}</span></p>
  {:else}
    <p class="playable row"><Icon name="check" />{t('ui.stages.playable', { count: check.places.length })}</p>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 0.45rem;
    padding: 0.5rem 0.6rem;
    font-size: var(--text-s);
  }
  div.faulty {
    box-shadow: inset 0 0 0 1.5px var(--bad);
  }
  p {
    gap: 0.5rem;
  }
  .playable {
    color: var(--good);
  }
  b {
    flex: none;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: var(--bad);
    color: var(--ink);
  }
</style>
