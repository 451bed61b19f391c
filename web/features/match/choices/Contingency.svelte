<script lang="ts">
  import { mayPick, type ContingencyView, type PublicPlayer } from '#sim/match/index.ts';
  import { t } from '#web/lib/text/wording.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import Faces from '../screens/Faces.svelte';
  import { playerIn } from '../shown.ts';
  import Choices from './Choices.svelte';

  const { draft }: { draft: ContingencyView } = $props();
  const play = getPlay();
  const { playerId: viewerId } = $derived(play.session);
  const { offers } = $derived(draft);
  const order = $derived(draft.order.flatMap((id) => playerIn(play.match, id) ?? []));
  const pickers = $derived(order.filter(({ playerId }) => mayPick(draft, playerId)));
  const ownTurn = $derived(mayPick(draft, viewerId) && !play.away);
  /** If all pick at once: whose cards are shown. One who has none sees those of the player they watch. */
  const owner = $derived(offers && [viewerId, play.view.playerId, ...draft.order].find((id) => id in offers));
  const shown = $derived((owner && offers?.[owner]) || draft.cards.map((_, idx) => idx));
  const line = $derived.by(() => {
    const about = t(`ui.choice.family.${draft.family}.line`);
    const [picker] = pickers;
    if (!picker || (offers && order.length === 1)) return about;
    if (!owner) return t(ownTurn ? 'ui.choice.ownTurn' : 'ui.choice.turn', { name: picker.name, about });
    if (owner !== viewerId)
      return t('ui.format.othersCards', { name: playerIn(play.match, owner)?.name ?? '', about });
    if (mayPick(draft, viewerId)) return t('ui.format.ownCards', { about });
    return t('ui.room.awaited', { names: pickers.map(({ name }) => name) });
  });

  const takerOf = (place: number): PublicPlayer | undefined =>
    order.find(({ playerId }) => draft.picks[playerId] === shown[place]);
</script>

<Choices
  title={t(`ui.choice.family.${draft.family}.title`)}
  {line}
  cards={shown.flatMap((idx) => draft.cards[idx] ?? [])}
  {takerOf}
  ontake={ownTurn ? (idx) => play.send({ t: 'g.choice', idx }) : undefined}
  refusal={viewerId in draft.picks ? 'ALREADY' : 'NOT_YOUR_TURN'}
>
  {#if order.length > 1}
    <Faces players={order} isDone={({ playerId }) => playerId in draft.picks} turn={draft.turn} />
  {/if}
</Choices>
