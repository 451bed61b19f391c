<!-- What each operator did, in any of some battles. It opens on the viewer's latest. -->
<script lang="ts">
  import TabbedDialog from '#web/lib/ui/TabbedDialog.svelte';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import Select from '#web/features/loadout/Select.svelte';
  import { t } from '#web/lib/text/wording.ts';
  import Waiting from '#web/lib/ui/Waiting.svelte';
  import LazyDialog from '#web/app/dialogs/LazyDialog.svelte';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import type { MeteredBattle } from './battle-log.svelte.ts';
  import DamageByRound from './DamageByRound.svelte';
  import MeterTable from './MeterTable.svelte';
  import { rowsOf } from './rerun.ts';

  interface Props {
    battles: readonly MeteredBattle[];
    players: readonly { playerId: string; seat: number; name: string }[];
    viewerId: string;
    /** Absent if no round has cost LP. */
    onleaks?: () => void;
    onclose: () => void;
  }

  const { battles, players, viewerId, onleaks, onclose }: Props = $props();
  let chosenId = $state<string>();
  let analysing = $state(false);

  const fightersIn = ({ damage }: MeteredBattle) => players.filter(({ playerId }) => playerId in damage);
  const isOwn = ({ damage }: MeteredBattle): boolean => viewerId in damage;
  const battle = $derived(
    battles.find(({ battleId }) => battleId === chosenId) ?? battles.findLast(isOwn) ?? battles.at(-1),
  );

  const rows = $derived(battle ? (battle.rows ?? rowsOf(battle.spec)) : []);

  function titleOf(each: MeteredBattle): string {
    const names = fightersIn(each).map(({ name }) => name);
    if (each.kind === 'unite') return t('ui.meter.unite', { round: each.round });
    return t(isOwn(each) || names.length === 0 ? 'ui.meter.round' : 'ui.meter.roundOf', {
      round: each.round,
      names,
    });
  }
</script>

<TabbedDialog
  title={t('ui.meter.title')}
  tabs={['totals', 'sources'] as const}
  nameOf={(tab) => t(`ui.meter.tab.${tab}`)}
  {onclose}
>
  {#snippet tools()}
    <div>
      <Select
        label={t('ui.meter.battle')}
        options={battles.map((each) => ({ value: each.battleId, name: titleOf(each) }))}
        value={battle?.battleId ?? ''}
        onchange={(battleId) => (chosenId = battleId)}
      />
    </div>
    {#if battle}
      <Button onclick={() => (analysing = true)}><Icon name="map" />{t('ui.analysis.title')}</Button>
    {/if}
    {#if onleaks}<Button onclick={onleaks}><Icon name="lp" />{t('ui.debrief.leaks')}</Button>{/if}
  {/snippet}
  {#snippet page(view)}
    {#await rows}
      <Waiting />
    {:then known}
      {#each players.filter( ({ playerId }) => known?.some((row) => row.playerId === playerId) ) as { playerId, name } (playerId)}
        <MeterTable rows={known?.filter((row) => row.playerId === playerId) ?? []} {view} heading={name} />
      {:else}
        <p class="small-print">{t(known ? 'ui.meter.nobody' : 'ui.meter.otherRules')}</p>
      {/each}
    {:catch}
      <LoadFailed />
    {/await}
    <p class="small-print">{t(`ui.meter.note.${view}`)}</p>
    <DamageByRound {battles} playerId={viewerId} />
  {/snippet}
</TabbedDialog>
{#if battle && analysing}
  <LazyDialog
    title={t('ui.analysis.title')}
    load={() => import('#web/features/workshop/analysis/LiveAnalysis.svelte')}
    props={{ battles, first: battle, players, onclose: () => (analysing = false) }}
  />
{/if}

<style>
  div {
    flex: 1 1 0;
    min-width: 6rem;
    max-width: max-content;
  }
</style>
