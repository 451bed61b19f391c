<!-- A slider over the whole battle, with its marks. -->
<script lang="ts">
  import { t } from '../wording.ts';
  import { clockOf } from './clock.ts';
  import { thinned } from './marks.ts';
  import MarkShape from './MarkShape.svelte';
  import type { Playback } from './playback.svelte.ts';

  /** Pixels that two marks of a kind keep between them. */
  const MARK_GAP = 7;

  const { playback }: { playback: Playback } = $props();
  let width = $state(0);
  const total = $derived(Math.max(1, playback.totalTicks));
  const marks = $derived(thinned(playback.marks, total, width / MARK_GAP));
  let resumes = false;

  function grab(): void {
    resumes = playback.playing;
    playback.pause();
  }

  function letGo(): void {
    if (resumes && playback.target < playback.totalTicks) playback.play();
    resumes = false;
  }
</script>

<svelte:window onpointerup={letGo} onpointercancel={letGo} />

<div class="timeline" style:--played={Math.min(1, playback.target / total)} bind:clientWidth={width}>
  <div class="marks">
    {#each marks as { kind, tick } (`${kind}${tick}`)}
      <span data-mark={kind} style:left="{(tick / total) * 100}%"><MarkShape {kind} /></span>
    {/each}
  </div>
  <input
    type="range"
    data-timeline
    aria-label={t('ui.playback.timeline')}
    aria-valuetext={t('ui.playback.position', {
      now: clockOf(playback.target),
      end: clockOf(playback.totalTicks),
    })}
    max={total}
    value={playback.target}
    disabled={!playback.battle}
    onpointerdown={grab}
    oninput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
  />
</div>

<style>
  .timeline {
    --thumb: max(16px, 1.1rem);
    --track: max(6px, 0.45rem);
    position: relative;
    flex: 1;
    min-width: 0;
    height: max(44px, 2.9rem);
  }
  .marks {
    position: absolute;
    inset: calc(50% - var(--track) / 2) calc(var(--thumb) / 2);
    border-radius: var(--radius-pill);
    background: linear-gradient(to right, var(--brass) calc(var(--played) * 100%), var(--night-900) 0);
    box-shadow: 0 0 0 1px var(--night-400);
  }
  span {
    position: absolute;
    bottom: calc(100% + 3px);
    translate: -50%;
  }
  [data-mark='knockOut'] {
    bottom: 50%;
    translate: -50% 50%;
  }
  [data-mark='skill'] {
    top: calc(100% + 2px);
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: var(--radius-m);
    background: none;
    outline-offset: 0;
    appearance: none;
    cursor: pointer;
    touch-action: none;
  }
  input:disabled {
    opacity: 0;
    cursor: default;
  }
  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--lamp);
    appearance: none;
  }
  input::-moz-range-thumb {
    box-sizing: border-box;
    width: var(--thumb);
    height: var(--thumb);
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--lamp);
  }
</style>
