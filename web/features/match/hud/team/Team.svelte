<!-- A tap on a face opens a note, and View or a second tap goes to that board. A tap on a map goes there at once. -->
<script lang="ts">
  import { RULES } from '#data/rules.generated.ts';
  import type { PublicPlayer } from '#sim/match/index.ts';
  import { nameOf } from '#sim/text.ts';
  import { nameWithLevel } from '#web/lib/text/player-name.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import PlanWords from '#web/features/match/market/PlanWords.svelte';
  import type FieldMap from '#web/features/match/overview/FieldMap.svelte';
  import { mapPlanOf, type MapPlan } from '#web/features/match/overview/map-plan.ts';
  import { getPlay } from '#web/features/match/play-state.svelte.ts';
  import { watchRefusal } from '#web/features/match/watch-refusal.ts';
  import { marksPage } from '#web/lib/ui/page-marks.ts';
  import { statusOf } from './status.ts';
  import Teammate from './Teammate.svelte';

  const play = getPlay();
  const { playerId: viewerId } = $derived(play.session);
  let openedId = $state<string | null>(null);
  let list: HTMLElement;
  /** Alone, a map is of use only to move a magnified board. */
  const wantsMaps = $derived(play.match.players.length > 1 || play.zoom.scale > 1);
  let LoadedMap = $state.raw<typeof FieldMap | null>(null);

  $effect(() => {
    if (!wantsMaps) return;
    // If it cannot be fetched, the faces and counters stay.
    import('#web/features/match/overview/FieldMap.svelte').then(
      (loaded) => (LoadedMap = loaded.default),
      (error: unknown) => console.error(error),
    );
  });

  function planFor({ playerId }: PublicPlayer): MapPlan | null {
    const onScreen = playerId === play.subject.playerId;
    return wantsMaps && LoadedMap
      ? mapPlanOf(play.session.feed.overview, RULES, { playerId, onScreen })
      : null;
  }

  function tapMap(player: PublicPlayer, { half, battle }: MapPlan): void {
    // The map of the field on screen moves the camera by itself.
    if (half === null) return;
    if (battle.spec.kind !== 'unite') view(player);
    else if (play.wide) play.camera = half === 'L' ? 'left' : 'right';
  }

  function view(player: PublicPlayer): void {
    openedId = null;
    void play.watch(player);
  }

  function tap(player: PublicPlayer): void {
    if (player.playerId === viewerId && !play.watching) openedId = null;
    else if (player.playerId === viewerId || player.playerId === openedId) view(player);
    else openedId = player.playerId;
  }
</script>

<svelte:window
  onpointerdown={({ target }) => target instanceof Node && !list.contains(target) && (openedId = null)}
  onkeydown={({ key }) => key === 'Escape' && (openedId = null)}
/>

<ul class={['stack loose', { noteOpen: openedId !== null }]} aria-label={t('ui.hud.team')} bind:this={list}>
  {#each play.match.players as player (player.playerId)}
    {const plan = $derived(planFor(player))}
    {const mapped = $derived(Boolean(plan))}
    {#snippet map()}
      {#if LoadedMap && plan}<LoadedMap {plan} seat={player.seat} />{/if}
    {/snippet}
    <li data-seat={player.seat} class={{ mapped }} {@attach mapped && marksPage('shows-maps')}>
      <Teammate
        {player}
        map={plan ? map : null}
        onclick={() => (plan ? tapMap(player, plan) : tap(player))}
      />
      {#if openedId === player.playerId}
        {const refusal = $derived(watchRefusal(play.match, player))}
        <div class="note panel row">
          <p>
            <b>
              <bdi class="player-name">{nameWithLevel(player)}</bdi> · {t(
                statusOf(player, play.session.publicView?.absent).key,
              )}
            </b>
            {#if refusal}
              {t(`ui.watch.refusal.${refusal}`, { name: player.name })}
            {:else if player.bandId}
              {t('ui.watch.note', {
                strategy: word(nameOf('strategy', player.bandId)),
                level: player.shopLevel,
              })}
            {/if}
            <PlanWords declared={player.declared} />
          </p>
          {#if !refusal}
            <Button look="frost" onclick={() => view(player)}>
              <Icon name="watch" />{t('ui.watch.view')}
            </Button>
          {/if}
        </div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    position: absolute;
    top: 25%;
    left: var(--edge);
    grid-auto-rows: 5.3rem;
    justify-items: start;
    pointer-events: none;
  }
  ul.noteOpen {
    z-index: 2;
  }
  li {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / 4.7rem;
    pointer-events: auto;
  }
  .mapped {
    grid-template-columns: 8.4rem;
  }
  .note {
    position: absolute;
    top: 50%;
    left: calc(100% + 0.7rem);
    gap: 0.8rem;
    width: max-content;
    padding: 0.5rem 0.6rem 0.6rem 0.8rem;
    translate: 0 -50%;
  }
  p {
    display: grid;
    max-width: 17rem;
    overflow-wrap: anywhere;
    color: var(--text-soft);
  }
  b {
    color: var(--text);
  }
  @media (--phone) {
    ul {
      top: 54px;
      left: 5px;
      grid-auto-rows: clamp(44px, 25vh - 31px, 58px);
      gap: clamp(4px, 5vh - 11px, 8px);
    }
    li {
      grid-template-columns: 44px;
    }
    .mapped {
      grid-template-columns: 80px;
    }
  }
</style>
