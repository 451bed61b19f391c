<script lang="ts">
  import type { ContingencyView, PublicPlayer } from '#sim/match/index.ts';
  import { t } from '#web/lib/text/wording.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import Faces from '../screens/Faces.svelte';
  import { playerIn } from '../shown.ts';
  import Choices from './Choices.svelte';

  const { draft }: { draft: ContingencyView } = $props();
  const play = getPlay();
  const { playerId: viewerId } = $derived(play.session);
  const order = $derived(draft.order.flatMap((id) => playerIn(play.match, id) ?? []));
  const picker = $derived(playerIn(play.match, draft.turn));
  const ownTurn = $derived(draft.turn === viewerId && !play.away);
  const about = $derived(t(`ui.choice.family.${draft.family}.line`));

  const takerOf = (index: number): PublicPlayer | undefined =>
    order.find(({ playerId }) => draft.picks[playerId] === index);
</script>

<Choices
  title={t(`ui.choice.family.${draft.family}.title`)}
  line={picker ? t(ownTurn ? 'ui.choice.ownTurn' : 'ui.choice.turn', { name: picker.name, about }) : about}
  cards={draft.cards}
  {takerOf}
  ontake={ownTurn ? (idx) => play.send({ t: 'g.choice', idx }) : undefined}
>
  {#if order.length > 1}
    <Faces players={order} isDone={({ playerId }) => playerId in draft.picks} turn={draft.turn} />
  {/if}
</Choices>
