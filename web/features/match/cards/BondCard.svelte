<script lang="ts">
  import type { Snippet } from 'svelte';
  import { content } from '#data/index.ts';
  import { lookup } from '#sim/content.ts';
  import { describeAll, GROWN } from '#sim/effects/index.ts';
  import { allPieces, isOperator, type BondView, type Holdings } from '#sim/match/index.ts';
  import { containsKey } from '#sim/text.ts';
  import { bondReasons } from '#web/features/learn/reasons.ts';
  import { t, wordName } from '#web/lib/text/wording.ts';
  import { bondMembers } from './parts/bond-members.ts';
  import BondDisc from './parts/BondDisc.svelte';
  import CardHead from './parts/CardHead.svelte';
  import Picture from './parts/Picture.svelte';
  import Reasons from './parts/Reasons.svelte';
  import Rules from './parts/Rules.svelte';

  interface Props {
    id: string;
    /** Absent before the match, and for a bond with no member and no layer. */
    state?: BondView;
    view?: Holdings;
    /** The operators in the player's custom slots. */
    customIds?: readonly string[];
    bannedOperators: readonly string[];
    /** The briefing struck it out. */
    struck?: boolean;
    /** They follow the head. */
    children?: Snippet;
  }

  const { id, state, view, customIds = [], bannedOperators, struck = false, children }: Props = $props();
  const bond = $derived(lookup(content.bonds, id));
  const ownedIds = $derived(
    view
      ? allPieces(view)
          .filter(isOperator)
          .map((piece) => piece.id)
      : [],
  );
  const members = $derived(bondMembers(content, id, [...customIds, ...ownedIds]));

  function standing(operatorId: string): 'fielded' | 'held' | 'banned' | 'missing' | 'available' {
    if (view?.board.some((piece) => piece.id === operatorId)) return 'fielded';
    if (ownedIds.includes(operatorId)) return 'held';
    if (bannedOperators.includes(operatorId)) return 'banned';
    return view ? 'missing' : 'available';
  }
</script>

<CardHead name={wordName('bond', id)}>
  {#snippet picture()}<BondDisc {id} active={state?.active ?? true} struck={state?.off} />{/snippet}
  <span>{t(`ui.bond.${bond.kind}`)}</span>
  {#if state}
    <b>
      {t(bond.hidesLayers ? 'ui.bond.members' : 'ui.bond.membersAndLayers', {
        count: state.count,
        layers: t('ui.bond.layers', { count: state.layers }),
      })}
    </b>
  {/if}
</CardHead>
{@render children?.()}
<Reasons
  reasons={bondReasons(bond, {
    state,
    struck,
    memberIds: members.map((member) => member.id),
    bannedOperators,
  })}
/>
{#if bond.counting}<p class="small-print">{t(`ui.bond.counts.${bond.counting}`)}</p>{/if}
{#if bond.harmony}<p class="small-print">{t('ui.bond.harmony')}</p>{/if}
{#each bond.tiers as { count, effects }, index (count)}
  {const reached = $derived(state !== undefined && index < state.tier)}
  <Rules
    heading={t(reached ? 'ui.bond.reached' : 'ui.bond.members', { count })}
    texts={describeAll(effects, state ? { layers: state.layers } : {})}
    faded={state !== undefined && !reached}
  />
{/each}
{#if !state && containsKey(describeAll(bond.tiers.flatMap(({ effects }) => effects)), GROWN)}
  <p class="small-print">{t('ui.bond.baseValues')}</p>
{/if}
<ul>
  {#each members as member (member.id)}
    {const place = $derived(standing(member.id))}
    <li class={place}>
      <Picture kind="chess" id={member.id} tier={member.tier} crop="face" />
      <span>{wordName('operator', member.id)}</span>
      {#if place !== 'missing' && place !== 'available'}<b>{t(`ui.bond.${place}`)}</b>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(48px, 3.9rem), 1fr));
    gap: 0.4rem 0.3rem;
  }
  li {
    display: grid;
    grid-template: 3.4rem auto 1fr / minmax(0, 1fr);
    gap: 2px;
    font-size: var(--text-xs);
    text-align: center;
  }
  li > :global(.picture) {
    --text-m: var(--text-xs);
    border-radius: var(--radius-s);
  }
  :is(.missing, .banned) > :global(.picture) {
    filter: grayscale(0.8) brightness(0.65);
  }
  .fielded b {
    color: var(--good);
  }
  .held b {
    color: var(--lamp);
  }
  .banned b {
    color: var(--bad);
  }
</style>
