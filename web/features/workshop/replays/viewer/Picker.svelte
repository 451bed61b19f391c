<!-- The choice of a round and a field: tabs where there is room, and two lists on a small screen. -->
<script lang="ts">
  import { isLeaderField } from '#sim/grid.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import SeatFace from '#web/lib/ui/SeatFace.svelte';
  import MarkShape from '#web/features/workshop/playback/MarkShape.svelte';
  import { t } from '#web/features/workshop/wording.ts';
  import { phone } from '#web/lib/ui/media.ts';
  import { outcomeWords, sceneWords } from '../names.ts';
  import type { Scene } from './outline.ts';

  interface Props {
    rounds: readonly Scene[][];
    scene: Scene;
    onround: (scenes: Scene[]) => void;
    onscene: (scene: Scene) => void;
  }

  const { rounds, scene, onround, onscene }: Props = $props();
  const shownRound = $derived(rounds.find((scenes) => scenes.includes(scene)) ?? []);

  const hasLeaks = (scenes: Scene[]): boolean => scenes.some(({ leaks }) => leaks > 0);
  const hasLeader = (scenes: Scene[]): boolean => scenes.some(({ spec }) => isLeaderField(spec.kind));

  function roundWords(scenes: Scene[]): string {
    const kind = hasLeader(scenes) ? 'leader' : hasLeaks(scenes) ? 'leaky' : 'plain';
    return t(`ui.replays.round.${kind}`, { round: scenes[0]?.round ?? 0 });
  }
</script>

{#if phone.current}
  <select class="well" aria-label={t('ui.hud.round')} bind:value={() => shownRound, onround}>
    {#each rounds as scenes (scenes)}<option value={scenes}>{roundWords(scenes)}</option>{/each}
  </select>
  <select class="well" aria-label={t('ui.replays.field')} bind:value={() => scene, onscene}>
    {#each shownRound as each (each)}<option value={each}>
        {sceneWords(each)} · {outcomeWords(each)}
      </option>{/each}
  </select>
{:else}
  <div class="rounds panel" role="group" aria-label={t('ui.hud.round')}>
    <small aria-hidden="true">{t('ui.hud.round')}</small>
    {#each rounds as scenes (scenes)}
      <button
        aria-label={roundWords(scenes)}
        title={roundWords(scenes)}
        aria-current={scenes === shownRound}
        onclick={() => onround(scenes)}
      >
        {scenes[0]?.round}
        {#if hasLeader(scenes)}<Icon name="leader" />{:else if hasLeaks(scenes)}<MarkShape kind="leak" />{/if}
      </button>
    {/each}
  </div>
  <div class="fields" role="group" aria-label={t('ui.replays.field')}>
    {#each shownRound as each (each)}
      <button
        class="panel row"
        aria-current={each === scene}
        data-field={each.fieldId}
        onclick={() => onscene(each)}
      >
        {#each each.defenders as defender (defender)}<i><SeatFace seat={defender.seat} /></i>{/each}
        <span>
          <bdi class="one-line">{sceneWords(each)}</bdi>
          <span class="leaks small-print row">
            {#if each.leaks > 0}<MarkShape kind="leak" />{/if}{outcomeWords(each)}
          </span>
        </span>
      </button>
    {/each}
  </div>
{/if}

<style>
  div,
  select {
    min-width: 0;
    pointer-events: auto;
  }
  select {
    height: 44px;
    padding: 0 6px;
    border: 1px solid var(--night-400);
    text-overflow: ellipsis;
  }
  div {
    display: flex;
    max-width: 100%;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .rounds {
    grid-area: rounds;
    align-items: center;
    justify-self: center;
    padding: 0.15rem 0.2rem;
  }
  small {
    padding: 0 0.5rem 0 0.6rem;
    white-space: nowrap;
  }
  .rounds button {
    position: relative;
    flex: none;
    width: max(var(--touch), 2.3rem);
    height: max(var(--touch), 2.6rem);
    padding-bottom: 0.35rem;
    border-radius: var(--radius-m);
    outline-offset: -3px;
    font-size: var(--text-l);
    font-weight: 800;
  }
  .rounds button:hover {
    background: var(--night-600);
  }
  .rounds button[aria-current='true'] {
    outline-color: var(--ink);
    background: var(--lamp);
    color: var(--ink);
  }
  .rounds button :global(svg) {
    position: absolute;
    bottom: 0.05rem;
    left: calc(50% - 0.35rem);
    width: 0.7rem;
    height: 0.7rem;
  }
  .fields {
    grid-area: fields;
    justify-self: center;
    gap: 0.4rem;
    padding: 0 0 4px;
  }
  .fields button {
    flex: 0 1 auto;
    gap: 0.2rem;
    min-width: 8.5rem;
    max-width: 20rem;
    min-height: var(--touch);
    padding: 0.3rem 0.8rem 0.3rem 0.3rem;
    outline-offset: -3px;
    text-align: start;
  }
  .fields button:hover {
    filter: brightness(1.2);
  }
  .fields [aria-current='true'] {
    background: var(--night-600);
    box-shadow: inset 0 0 0 2px var(--lamp);
    color: var(--lamp);
  }
  i {
    display: grid;
    flex: none;
    grid-template: 2.3rem / 2.3rem;
    overflow: hidden;
    border-radius: var(--radius-m);
  }
  button > span {
    display: grid;
    margin-left: 0.3rem;
  }
  bdi {
    line-height: 1.3;
  }
  .leaks {
    gap: 0.2rem;
    white-space: nowrap;
  }
</style>
