<!-- Which core bonds have beaten each leader. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import BondDisc from '#web/features/match/cards/parts/BondDisc.svelte';
  import Picture from '#web/features/match/cards/parts/Picture.svelte';
  import type { Career } from './career.ts';
  import { t, wordName } from './wording.ts';

  interface Props {
    beaten: Career['beaten'];
    bondIds: readonly string[];
  }

  const { beaten, bondIds }: Props = $props();
</script>

<table class="well">
  <thead>
    <tr>
      <th scope="col"><span class="unseen">{t('profile.leader')}</span></th>
      {#each bondIds as bondId (bondId)}
        <th scope="col" class="small-print">
          <div class="middle"><BondDisc id={bondId} active /></div>
          <span class="bond">{wordName('bond', bondId)}</span>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each content.leaders.keys() as leaderId (leaderId)}
      <tr class={{ unbeaten: !beaten.has(leaderId) }}>
        <th scope="row">
          <div class="row"><Picture kind="figure" id={leaderId} />{wordName('enemy', leaderId)}</div>
        </th>
        {#each bondIds as bondId (bondId)}
          {const isLit = $derived(beaten.get(leaderId)?.has(bondId) ?? false)}
          <td>
            <div class="middle" role="img" aria-label={t(`ui.result.${isLit ? 'defeated' : 'undefeated'}`)}>
              {#if isLit}<BondDisc id={bondId} active />{:else}<i></i>{/if}
            </div>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --disc-size: 1.05rem;
    position: relative;
    width: 100%;
    padding: 0.4rem;
    border-spacing: 0;
    table-layout: fixed;
  }
  th {
    padding: 0.15rem 0;
    font-weight: inherit;
  }
  thead th:first-child {
    width: max(11.5rem, 140px);
  }
  thead div {
    margin-bottom: 0.2rem;
  }
  tbody th {
    text-align: start;
  }
  tbody tr:nth-child(odd) {
    background: #ffffff08;
  }
  th :global(.picture) {
    flex: none;
    width: 2.2rem;
    aspect-ratio: 1;
    border: 2px solid var(--elite);
    border-radius: 50%;
  }
  .unbeaten {
    color: var(--text-soft);
  }
  .unbeaten :global(.picture) {
    border-color: var(--night-400);
    filter: grayscale(1) brightness(0.7);
  }
  i {
    width: 0.5rem;
    height: 0.5rem;
    border-radius: 50%;
    background: var(--night-600);
  }
  @media (--below-xs) {
    thead th:first-child {
      width: 118px;
    }
    thead th {
      vertical-align: top;
    }
    .bond {
      writing-mode: vertical-rl;
    }
  }
</style>
