<!-- A lost match's margin, its measured causes, and the way to practise the round that lost it. -->
<script lang="ts">
  import type { ResultView } from '#sim/match/index.ts';
  import type { Text } from '#sim/text.ts';
  import LazyDialog from '#web/app/dialogs/LazyDialog.svelte';
  import { getDebrief } from '#web/features/debrief/debrief.svelte.ts';
  import { getBattleLog, type RoundRecord } from '#web/features/meter/battle-log.svelte.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { causesOf, marginOf } from './defeat.ts';
  import { measure } from './measure.ts';

  const { result, last }: { result: ResultView; last: RoundRecord } = $props();
  const debrief = getDebrief();
  const log = getBattleLog();
  const { session } = debrief;
  const { room } = $derived(session);
  const margin = $derived(marginOf(last, debrief.seat, (seat) => debrief.nameAt(seat)));
  const hasAllRounds = $derived(
    Array.from({ length: last.round }).every((_, index) => log.records.has(index + 1)),
  );
  /** A practice match may have gone further than the match that the next one starts from. */
  const round = $derived(Math.min(last.round, room?.origin?.lastRound ?? 0));
  const isAlone = $derived(room?.seats.filter((member) => member?.isBot === false).length === 1);
  let causes = $state.raw<Text[] | null>(null);
  let isChoosingSeats = $state(false);

  async function findCauses(): Promise<void> {
    const { records, seat } = debrief;
    const spent = result.players.find((player) => player.seat === seat)?.stats.gold ?? 0;
    const losses = await Promise.all(
      debrief.losses.map(async (loss) => ({ loss, fields: await measure(loss) })),
    );
    causes = causesOf({ records, seat, losses, spent });
  }

  function practise(): void {
    if (isAlone) void session.ask({ t: 'room.branch', round });
    else isChoosingSeats = true;
  }

  $effect(() => {
    if (hasAllRounds) void findCauses();
  });
</script>

<section class="well" aria-label={t('ui.debrief.whyLost')} data-defeat>
  <p class="lamplit">{word(margin)}</p>
  <ul aria-busy={causes === null}>
    {#each causes ?? [] as cause, index (index)}
      <li>{word(cause)}</li>
    {:else}
      <li class="soft">{t(causes ? 'ui.debrief.noCause' : 'ui.debrief.measuring')}</li>
    {/each}
  </ul>
  {#if round > 0 && !session.spectating}
    <Button onclick={practise}><Icon name="retreat" />{t('ui.debrief.practise', { round })}</Button>
  {/if}
</section>
{#if room && isChoosingSeats}
  <LazyDialog
    title={t('ui.room.practice')}
    load={() => import('../room/Practice.svelte')}
    props={{ session, room, onclose: () => (isChoosingSeats = false) }}
  />
{/if}

<style>
  section {
    display: grid;
    grid-template: 'margin causes practise' / minmax(0, 1fr) minmax(0, 2.2fr) auto;
    align-items: center;
    gap: 0.4rem 1rem;
    margin-bottom: 0.5rem;
    padding: 0.35rem 0.8rem 0.45rem;
    box-shadow: inset 0 0 0 1px var(--brass);
  }
  p {
    grid-area: margin;
    font-size: var(--text-l);
    font-weight: 800;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  ul {
    display: grid;
    grid-area: causes;
    align-content: center;
    /* Room for three, so that nothing moves when they come. */
    min-height: 3.5em;
    padding-left: 1em;
    line-height: 1.15;
  }
  li {
    list-style: disc;
  }
  section > :global(button) {
    grid-area: practise;
  }
  @media (--phone), (--below-l) {
    section {
      grid-template: 'margin practise' 'causes causes' / minmax(0, 1fr) auto;
    }
  }
  @media (--below-xs) {
    section {
      grid-template: 'margin' 'causes' 'practise' / minmax(0, 1fr);
    }
  }
</style>
