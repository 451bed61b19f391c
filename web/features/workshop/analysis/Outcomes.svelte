<!-- The map, and why each leak happened. Choosing a leak shows its way alone. -->
<script lang="ts">
  import type { Figures, Leak, PlayerSpec } from '#sim/battle/index.ts';
  import { BOARD, FIELD_RECTS, type FieldKind } from '#sim/grid.ts';
  import { text } from '#sim/text.ts';
  import Picture from '#web/features/match/cards/parts/Picture.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { t, wordName, wordSentences } from '../wording.ts';
  import FieldMap from './FieldMap.svelte';
  import { countsByTile, groupLeaks } from './summaries.ts';

  const { figures, kind, players }: { figures: Figures; kind: FieldKind; players: readonly PlayerSpec[] } =
    $props();
  const groups = $derived(groupLeaks(figures.leaks));
  let chosen = $state.raw<Leak | null>(null);
  const leaks = $derived(groups.find(({ first }) => first === chosen)?.leaks ?? figures.leaks);
  const topRow = $derived(FIELD_RECTS[kind].r1);
  const killsInWords = $derived(
    wordSentences(
      countsByTile(figures.deaths).map(({ row, col, count }) =>
        text('ui.analysis.killsAt', { count, row: topRow - row + 1, col: col - BOARD.c0 + 1 }),
      ),
    ),
  );
</script>

<figure class="well">
  <FieldMap {figures} {kind} {players} {leaks} />
  <figcaption>
    <span><i class="kill"></i>{t('ui.analysis.kills', { count: figures.deaths.length })}</span>
    <span><i class="leak">✕</i>{t('ui.analysis.leaks', { count: figures.leaks.length })}</span>
    {#if figures.fallen.length > 0}
      <span><Icon name="skull" />{t('ui.analysis.fallen', { count: figures.fallen.length })}</span>
    {/if}
    <span class="time">{t('ui.analysis.at', { seconds: Math.round(figures.seconds) })}</span>
    <span class="unseen">{killsInWords}</span>
  </figcaption>
</figure>
<ul>
  {#each groups as { first, leaks: alike, hpShare } (first)}
    <li>
      <button
        type="button"
        class="well row loose"
        aria-pressed={first === chosen}
        onclick={() => (chosen = first === chosen ? null : first)}
      >
        <Picture kind="figure" id={first.enemyKey} />
        <span>
          <b>{wordName('enemy', first.enemyKey)} ×{alike.length}</b>
          {t(`ui.analysis.cause.${first.cause}`)}
          <em>
            {t('ui.analysis.left', {
              count: alike.length,
              seconds: Math.round(first.time),
              percent: Math.max(1, Math.round(100 * hpShare)),
            })}
          </em>
        </span>
      </button>
    </li>
  {:else}
    <li class="none">{t('ui.analysis.noLeaks')}</li>
  {/each}
</ul>

<style>
  figure {
    --map-height: clamp(150px, 100dvh - 165px, 25rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.5rem;
  }
  figcaption {
    position: relative;
    display: flex;
    justify-content: center;
    gap: 1.4rem;
  }
  figcaption span:not(.unseen) {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  .kill {
    width: 1em;
    height: 1em;
    border-radius: var(--radius-s);
    background: radial-gradient(var(--paper) 20%, var(--ink) 0 30%, var(--warn) 0);
  }
  .leak {
    color: var(--abyss);
    font-style: normal;
    font-weight: 800;
  }
  .time,
  em,
  .none {
    color: var(--text-soft);
    font-style: normal;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(18rem, 190px)), 1fr));
    gap: 0.4rem;
  }
  .none {
    grid-column: 1 / -1;
    padding: 0.6rem;
    text-align: center;
  }
  button {
    width: 100%;
    height: 100%;
    min-height: var(--touch);
    padding: 0.4rem;
    font-size: var(--text-s);
    text-align: start;
    outline-offset: -3px;
  }
  button:hover {
    background: var(--night-700);
  }
  button[aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--lamp);
  }
  button > :global(.picture) {
    flex: none;
    width: 3.2rem;
    height: 3.2rem;
    border-radius: var(--radius-m);
  }
  button span {
    display: grid;
    gap: 0.2rem;
  }
  b {
    font-size: var(--text-m);
  }
</style>
