<script lang="ts">
  import { content } from '#data/index.ts';
  import { lookup } from '#sim/content.ts';
  import { stageOf } from '#sim/custom-stage.ts';
  import { featuresAt } from '#sim/effects/index.ts';
  import { choiceOf, type PieceView } from '#sim/match/index.ts';
  import { alteredStage } from '#sim/terrain.ts';
  import { text } from '#sim/text.ts';
  import { cardAt, type Focus, type Shown } from '#web/lib/input/controls.ts';
  import { pieceByUid } from '#web/lib/input/pieces.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { operatorReasons } from '#web/features/learn/reasons.ts';
  import { cardStats, enemyStats } from '../forecast.ts';
  import { effectIcon } from '../hud/effect-icon.ts';
  import { TIER_NUMERALS } from '../looks.ts';
  import PlanToggle from '../market/PlanToggle.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import { placeableIn } from '../prep-rules.ts';
  import { playerIn, teammateShown } from '../shown.ts';
  import BondCard from './BondCard.svelte';
  import CardHead from './parts/CardHead.svelte';
  import EnemyCard from './EnemyCard.svelte';
  import FighterCard from './FighterCard.svelte';
  import ItemCard from './ItemCard.svelte';
  import Picture from './parts/Picture.svelte';
  import OperatorCard from './OperatorCard.svelte';
  import Rules from './parts/Rules.svelte';
  import SummonCard from './SummonCard.svelte';
  import TileCard from './TileCard.svelte';
  import TurretCard from './TurretCard.svelte';

  const { focus }: { focus: Focus } = $props();
  const play = getPlay();
  const { match, view } = $derived(play);
  const stage = $derived(stageOf(content, match.stageId));

  const piece = $derived.by((): PieceView | null => {
    if (focus.what === 'piece') return pieceByUid(view, focus.uid);
    if (focus.what === 'pinged' && focus.kind !== 'enemy') {
      const { kind, id } = focus;
      const { tier } = kind === 'item' ? lookup(content.items, id) : lookup(content.operators, id);
      return { uid: 0, kind, id, golden: false, tier };
    }
    const card = focus.what === 'card' ? cardAt(view, focus.shelf, focus.index) : null;
    // No owned piece has the uid 0, so a card is judged as a plain copy on its own.
    return card && { uid: 0, kind: card.kind, id: card.id, golden: false, tier: card.tier, kit: card.kit };
  });

  /** A unit's numbers are read again at each pulse. */
  const seen = $derived(focus.what === 'unit' && play.readout ? play.runner.inspect(focus.id) : null);
  $effect(() => {
    if (focus.what === 'unit' && !seen) play.controls.focus = null;
  });
</script>

{#snippet fighter(piece: PieceView, owner: Shown)}
  {#if piece.kind === 'token'}
    {const placeable = $derived(placeableIn(content, owner, piece))}
    {const bringer = $derived(owner.board.find(({ uid }) => uid === piece.ownerUid))}
    {#if placeable}<SummonCard summon={placeable.summon} tiles={placeable.tiles} ownerId={bringer?.id} />{/if}
  {:else}
    {const stats = $derived(cardStats(content, match, owner, piece))}
    {#if stats}
      <OperatorCard
        choice={choiceOf(content, piece)}
        tier={piece.tier}
        items={piece.items}
        {stats}
        bonds={owner.bonds}
        reasons={operatorReasons(content, owner, piece)}
      >
        <PlanToggle part="wishes" id={piece.id} />
        {#if play.own?.trade?.paidFor[piece.uid] !== undefined}<p class="small-print">
            {t('ui.market.traded')}
          </p>{/if}
      </OperatorCard>
    {/if}
  {/if}
  <!-- The piece takes the tap, so its card also tells of the ground under it. -->
  {const tile = $derived(owner.board.find(({ uid }) => uid === piece.uid))}
  {#if tile}<TileCard {stage} features={featuresAt(alteredStage(stage, owner.terrain), tile)} />{/if}
{/snippet}

{#if piece?.kind === 'item'}
  <ItemCard id={piece.id} golden={piece.golden} />
{:else if piece}
  {@render fighter(piece, view)}
{:else if focus.what === 'mate'}
  {const board = $derived(view.bossMate?.board ?? [])}
  {const partner = $derived(playerIn(match, view.bossMate?.playerId ?? null))}
  {const theirs = $derived(board.find(({ uid }) => uid === focus.uid))}
  {#if partner && theirs}
    {@render fighter(theirs, {
      ...teammateShown(content, match, partner, null),
      board,
      terrain: view.bossMate?.terrain ?? [],
    })}
  {/if}
{:else if focus.what === 'unit'}
  {#if play.readout && seen}<FighterCard spec={play.readout.spec} {seen} />{/if}
{:else if focus.what === 'preview'}
  {const groups = $derived(view.nextEnemies.filter(({ enemyKey }) => enemyKey === focus.enemyKey))}
  <EnemyCard
    id={focus.enemyKey}
    sheet={enemyStats(content, match, focus.enemyKey)}
    count={groups.reduce((total, { count }) => total + count, 0)}
  />
{:else if focus.what === 'pinged'}
  <EnemyCard id={focus.id} sheet={enemyStats(content, match, focus.id)} />
{:else if focus.what === 'bond'}
  {const state = $derived(play.bonds.find(({ bondId }) => bondId === focus.id))}
  {const customIds = $derived(
    play.watching ? [] : Object.values(play.own?.diy ?? {}).map(({ charId }) => charId),
  )}
  <BondCard
    id={focus.id}
    {state}
    {view}
    {customIds}
    bannedOperators={match.bannedChess}
    struck={match.disabledBonds.includes(focus.id)}
  >
    {#if !state?.off}<PlanToggle part="bonds" id={focus.id} />{/if}
  </BondCard>
{:else if focus.what === 'tile'}
  <TileCard {stage} features={focus.features} />
{:else if focus.what === 'post'}
  {const medic = $derived(content.summons.get(focus.defId))}
  {#if medic}<SummonCard summon={medic} />{:else}<TurretCard />{/if}
{:else if focus.what === 'effect'}
  {const effect = $derived(view.effects.find(({ id }) => id === focus.id))}
  {#if effect}
    <CardHead name={word(effect.name)}>
      {#snippet picture()}
        {#if effect.iconKind === 'bounty'}<Picture kind="figure" id={effect.iconId} />{:else}<Icon
            path={effectIcon(effect)}
          />{/if}
      {/snippet}
      {#if effect.counterText}<b>{word(effect.counterText)}</b>{/if}
    </CardHead>
    <Rules heading={t('ui.card.effect')} texts={[effect.desc]} />
  {/if}
{:else if focus.what === 'upgrade' && view.shop}
  {const level = $derived(view.shop.level + 1)}
  <CardHead name={t('ui.upgrade.title', { level })}>
    {#snippet picture()}<Icon name="upgrade" />{/snippet}
  </CardHead>
  <Rules
    heading={t('ui.card.effect')}
    texts={[text('ui.upgrade.tiers', { tier: TIER_NUMERALS[level] ?? '' }), text('ui.upgrade.price')]}
  />
{/if}
