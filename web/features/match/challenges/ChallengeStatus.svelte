<!-- How a taken challenge stands, as a sign and in words. -->
<script lang="ts">
  import paths from 'virtual:icons/interface';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { wordState, type ShownChallenge } from './shown-challenge.ts';

  const CROSS = 'M126 56l130 130L386 56l70 70-130 130 130 130-70 70-130-130-130 130-70-70 130-130L56 126z';
  const SIGNS = { taken: paths.challenge, running: paths.challenge, completed: paths.check, failed: CROSS };

  const { card, status }: ShownChallenge = $props();
  const state = $derived(status?.state ?? 'taken');
</script>

<span class={state} data-challenge={state}>
  <Icon path={SIGNS[state]} />
  <b>{wordState({ card, status })}</b>
</span>

<style>
  span {
    display: flex;
    flex-direction: var(--status-direction, row);
    align-items: center;
    gap: 0.15rem 0.35rem;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  span > :global(.icon) {
    color: var(--lamp);
    font-size: max(18px, 1.4rem);
  }
  .completed > :global(.icon) {
    color: var(--good);
  }
  .failed > :global(.icon) {
    color: var(--bad);
  }
</style>
