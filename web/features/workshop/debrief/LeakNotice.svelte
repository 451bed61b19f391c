<!-- The costliest leak of the last round and its reason. A press plays it. -->
<script lang="ts">
  import type { Loss } from '#web/features/debrief/losses.ts';
  import type { PlayState } from '#web/features/match/play-state.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { phone } from '#web/lib/ui/media.ts';
  import LeakClip from './LeakClip.svelte';
  import type { LeakGroup } from './leak-report.ts';
  import { reportOf } from './measure.ts';
  import { clipRefusal } from './prep-time.ts';
  import { whatLeaked, whyItLeaked } from './words.ts';

  const { play, loss }: { play: PlayState; loss: Loss } = $props();
  let groups = $state.raw<LeakGroup[]>([]);
  let isWatching = $state(false);
  let hasBegun = $state(false);
  const [first] = $derived(groups);
  // It lies over the board's edge, unless the open shop has pushed the board up and the screen is large.
  const isInTheWay = $derived(hasBegun && (phone.current || !play.shopOpen));
  const isOffered = $derived(play.canAct && play.camera !== 'pen' && !isInTheWay && !clipRefusal(play));

  $effect(() => void reportOf(loss).then((report) => (groups = report.groups)));
  $effect(() => void (hasBegun ||= play.pending.length > 0 || play.controls.gesture !== null));
</script>

{#if first && isOffered}
  <button class="panel" data-leak-notice onclick={() => (isWatching = play.board !== null)}>
    <b class="problem">{t('ui.debrief.cost', { lp: loss.lp })}</b>
    <span class="what">{whatLeaked(first)}</span>
    <span class="why small-print">{whyItLeaked(first)}</span>
    <span class="watch lamplit"><Icon name="play" /><span class="unseen">{t('ui.debrief.watch')}</span></span>
  </button>
{/if}
{#if first && isWatching}<LeakClip {groups} {first} onclose={() => (isWatching = false)} />{/if}

<style>
  button {
    position: relative;
    display: grid;
    grid-template: 'cost what watch' 'why why watch' / auto 1fr auto;
    align-items: center;
    gap: 0.2rem 0.5rem;
    width: fit-content;
    max-width: 21rem;
    min-height: var(--touch);
    padding: 0.45rem 0.7rem 0.5rem;
    text-align: start;
    pointer-events: auto;
  }
  button:hover {
    filter: brightness(1.15);
  }
  b {
    grid-area: cost;
    white-space: nowrap;
  }
  .what {
    grid-area: what;
  }
  .why {
    grid-area: why;
  }
  .watch {
    grid-area: watch;
    font-size: 1.4rem;
  }
  @media (--phone) {
    button {
      grid-template: 'cost watch' 'what what' 'why why' / 1fr auto;
      gap: 2px;
      max-width: 100%;
      padding: 4px 6px;
      font-size: var(--text-s);
    }
    .watch {
      font-size: 14px;
    }
  }
  /* There the board leaves only the lighthouse free, above the hand. */
  @media (--phone) and (not (--ultrawide)) {
    button {
      max-width: 80px;
      margin-bottom: 30px;
      padding-inline: 4px;
      overflow-wrap: anywhere;
    }
  }
</style>
