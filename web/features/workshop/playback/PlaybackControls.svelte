<!-- The controls of a playback, in one bar. Its keys work on the whole page. -->
<script lang="ts">
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import { t } from '../wording.ts';
  import { clockOf } from './clock.ts';
  import { onPlaybackKey, togglePlaying } from './keys.ts';
  import { SPEEDS, type Playback } from './playback.svelte.ts';
  import Timeline from './Timeline.svelte';

  const GLYPHS = {
    play: 'M136 72l304 184-304 184z',
    pause: 'M112 80h104v352H112zM296 80h104v352H296z',
    back: 'M336 120h64v272h-64zM296 120v272L96 256z',
    forward: 'M112 120h64v272h-64zM216 120l200 136-200 136z',
  };

  const { playback }: { playback: Playback } = $props();
  const disabled = $derived(!playback.battle);
  const action = $derived(playback.playing ? 'pause' : 'play');
</script>

<svelte:window onkeydown={(event) => onPlaybackKey(event, playback)} />

<div
  class="transport panel row"
  role="group"
  aria-label={t('ui.playback.controls')}
  data-tick={playback.tick}
>
  <IconButton path={GLYPHS.back} label={t('ui.playback.back')} {disabled} onclick={() => playback.step(-1)} />
  <IconButton
    path={GLYPHS[action]}
    look="primary"
    label={t(`ui.playback.${action}`)}
    {disabled}
    onclick={() => togglePlaying(playback)}
  />
  <IconButton
    path={GLYPHS.forward}
    label={t('ui.playback.forward')}
    {disabled}
    onclick={() => playback.step(1)}
  />
  <Timeline {playback} />
  <p class={{ behind: !playback.playing && playback.tick !== playback.target }}>
    <b>{clockOf(playback.target)}</b>
    <span class="small-print">{playback.settled ? clockOf(playback.totalTicks) : '…'}</span>
  </p>
  <select class="well" aria-label={t('ui.playback.speed')} {disabled} bind:value={playback.speed}>
    {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
  </select>
</div>

<style>
  div {
    min-width: 0;
    padding: 0.4rem 0.6rem;
    pointer-events: auto;
  }
  p {
    display: grid;
    min-width: 3.4em;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
    text-align: end;
  }
  .behind b {
    color: var(--text-soft);
  }
  select {
    min-width: var(--touch);
    height: max(var(--touch), 2.7rem);
    padding: 0 0.3rem;
    border: 1px solid var(--night-400);
    color: var(--lamp);
    font-size: var(--text-l);
    cursor: pointer;
  }
  @media (--phone) {
    div {
      gap: 3px;
      padding: 2px 4px;
    }
  }
</style>
