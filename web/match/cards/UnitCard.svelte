<!-- A unit of the running battle. Its numbers are read again at each pulse. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { fieldsOf } from '#sim/battle/spec.ts';
  import { lookup } from '#sim/content.ts';
  import { describeAll } from '#sim/effects/effect.ts';
  import { nameOf, text } from '#sim/text.ts';
  import { t, word } from '#web/text/wording.ts';
  import Icon from '#web/ui/Icon.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import CardHead from './CardHead.svelte';
  import EnemyCard from './EnemyCard.svelte';
  import OperatorCard from './OperatorCard.svelte';
  import Picture from './Picture.svelte';
  import Rules from './Rules.svelte';
  import { ALLY_STATS } from './stat-lines.ts';
  import Stats from './Stats.svelte';

  const { unitId }: { unitId: number } = $props();
  const play = getPlay();
  const seen = $derived(play.readout && play.runner.inspect(unitId));
  const owner = $derived(
    (play.readout ? fieldsOf(play.readout.spec) : [])
      .flatMap(({ players }) => players)
      .find(({ playerId }) => playerId === seen?.unit.ownerId),
  );
  const piece = $derived(owner?.units.find(({ uid }) => uid === seen?.unit.uid));

  $effect(() => {
    if (!seen) play.controls.focus = null;
  });
</script>

{#if seen}
  {const { unit, stats } = $derived(seen)}
  {#if owner && piece}
    <OperatorCard {piece} {stats} bonds={owner.bonds} live />
  {:else if unit.kind === 'enemy'}
    <EnemyCard id={unit.defId} sheet={stats} />
  {:else if unit.kind === 'token'}
    <CardHead name={word(nameOf('summon', unit.defId))}>
      {#snippet picture()}<Picture kind="figure" id={unit.defId} />{/snippet}
      <span>{t('ui.card.summon')}</span>
    </CardHead>
    <Stats sheet={stats} shown={ALLY_STATS} />
    <Rules
      heading={t('ui.card.abilities')}
      texts={describeAll(lookup(content.summons, unit.defId).effects)}
    />
  {:else}
    <CardHead name={t('ui.card.crate')}>
      {#snippet picture()}<Icon name="crate" />{/snippet}
    </CardHead>
    <Stats sheet={stats} shown={['maxHp', 'def', 'res']} />
    <Rules heading={t('ui.card.effect')} texts={[text('ui.card.crateRule')]} />
  {/if}
{/if}
