<!-- The bottom edge: whom the page shows, what it waits for, the camera of a shared field and the leader's bar. -->
<script lang="ts">
  import { t } from '#web/lib/text/wording.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import { playerIn } from '../shown.ts';
  import Away from './notices/Away.svelte';
  import LeaderMove from './notices/LeaderMove.svelte';
  import CameraSwitch from './CameraSwitch.svelte';
  import LeaderBar from './top-bar/LeaderBar.svelte';
  import StatusLine from './StatusLine.svelte';

  const play = getPlay();
  const { phase, players } = $derived(play.match);
  const viewer = $derived(playerIn(play.match, play.session.playerId));
  const awaited = $derived.by(() => {
    const [finished, busy] = phase === 'PREP' ? ['ready', 'acting'] : ['done', 'combat'];
    const waits = (phase === 'PREP' || phase === 'COMBAT') && viewer?.status === finished;
    return waits ? players.filter(({ status }) => status === busy).map(({ name }) => name) : [];
  });
</script>

<div class={['dock', { besideShop: play.shopOpen }]}>
  <div class="pills">
    {#if play.watching && play.field.kind !== 'unite'}
      <StatusLine
        icon="watch"
        words={t(viewer && !viewer.alive ? 'ui.watch.outWatching' : 'ui.watch.watching', {
          name: play.subject.name,
        })}
        action={viewer?.alive ? { label: t('ui.common.back'), onclick: () => play.watch(viewer) } : undefined}
      />
    {:else if play.away && viewer?.alive}
      <Away session={play.session} />
    {:else if awaited.length > 0}
      <StatusLine icon="wait" words={t('ui.watch.waiting', { names: awaited })} />
    {/if}
    {#if play.wide}<CameraSwitch />{/if}
  </div>
  {#if play.readout?.leader}<LeaderMove readout={play.readout} />{/if}
  <LeaderBar />
</div>

<style>
  .dock {
    position: absolute;
    bottom: var(--edge);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    width: min(44rem, 100% - 300px);
    pointer-events: none;
  }
  .pills {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.5rem;
  }
  .pills > :global(*) {
    pointer-events: auto;
  }
  .besideShop {
    bottom: 7.4rem;
    left: var(--edge);
    width: auto;
  }
  /* There, folding the shop makes room for it. */
  @media (--squarish), (--phone) {
    .besideShop {
      display: none;
    }
  }
  @media (--phone) {
    .dock {
      gap: 0;
      width: min(560px, 100% - 250px);
      margin-left: 44px;
    }
  }
</style>
