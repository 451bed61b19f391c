<script lang="ts">
  import { bodyIdOf, type ResultPlayer } from '#sim/match/index.ts';
  import Bar from '#web/lib/charts/Bar.svelte';
  import { iconPath } from '#web/lib/icons/content.ts';
  import { nameWithLevel } from '#web/lib/text/player-name.ts';
  import { formatNumber, t, wordName } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import SeatFace from '#web/lib/ui/SeatFace.svelte';
  import BondDisc from '../cards/parts/BondDisc.svelte';
  import { pieceName } from '../cards/parts/names.ts';
  import Picture from '../cards/parts/Picture.svelte';

  const TOTALS = [
    'dmgDealt',
    'kills',
    'bossDamage',
    'activeLayers',
    'merges',
    'itemsEquipped',
    'gold',
  ] as const;
  const BONDS_SHOWN = 6;

  const { player, team, own }: { player: ResultPlayer; team: readonly ResultPlayer[]; own: boolean } =
    $props();
  const compact = $derived(team.length > 1);
  const mostOf = (total: (typeof TOTALS)[number]): number =>
    Math.max(...team.map(({ stats }) => stats[total]));
  const isBest = (total: (typeof TOTALS)[number]): boolean =>
    compact && player.stats[total] > 0 && player.stats[total] === mostOf(total);
  const earlier = $derived(
    player.earlier?.map(({ name, untilRound: round }) =>
      t(round > 0 ? 'ui.seats.heldUntil' : 'ui.seats.heldAtFirst', { name, round }),
    ),
  );
  const bonds = $derived(
    player.bonds
      .toSorted((a, b) => Number(b.active) - Number(a.active) || b.layers - a.layers)
      .slice(0, BONDS_SHOWN),
  );
</script>

<article class={['well', { compact, own: own && compact }]} data-seat={player.seat}>
  <header>
    <SeatFace seat={player.seat} />
    <div>
      <h2><bdi class="player-name">{nameWithLevel(player)}</bdi></h2>
      <p>
        {#if player.bandId}
          <span>
            <Icon path={iconPath('strategy', player.bandId)} />{wordName('strategy', player.bandId)}
          </span>
        {/if}
        {#if player.alive}
          <span><Icon name="lp" />{t('ui.result.lp', { lp: player.lp })}</span>
        {:else}
          <span><Icon name="skull" />{t('ui.result.out', { count: player.roundsPassed })}</span>
        {/if}
        {#if player.trophies > 0}
          <span><Icon name="cup" />{t('ui.result.trophies', { count: player.trophies })}</span>
        {/if}
      </p>
      {#if earlier}<p class="small-print">{t('ui.seats.earlier', { names: earlier })}</p>{/if}
    </div>
    {#if player.title}
      <div class="award">
        <p class="honour"><Icon name="trophy" />{t(`ui.result.titles.${player.title}.name`)}</p>
        <small>{t(`ui.result.titles.${player.title}.why`)}</small>
      </div>
    {/if}
  </header>
  {#if player.lineup.length > 0}
    <ul class="lineup">
      {#each player.lineup as piece (piece.uid)}
        {const { tier, golden } = $derived(piece)}
        {const id = $derived(bodyIdOf(piece))}
        <li title={pieceName('chess', id, golden)}>
          <Picture kind="chess" {id} {tier} {golden} /><span>{wordName('operator', id)}</span>
        </li>
      {/each}
    </ul>
  {/if}
  {#if bonds.length > 0}
    <ul class="bonds">
      {#each bonds as { bondId, active, layers } (bondId)}
        <li><BondDisc id={bondId} {active} />{wordName('bond', bondId)}<b>{layers}</b></li>
      {/each}
    </ul>
  {/if}
  <dl>
    {#each TOTALS as total (total)}
      {const figure = $derived(formatNumber(Math.round(player.stats[total])))}
      <div>
        <dt><small>{t(`ui.result.totals.${total}`)}</small></dt>
        <dd class={{ best: isBest(total) }}>
          {#if compact}<Bar text={figure} value={player.stats[total]} most={mostOf(total)} />{:else}<b>
              {figure}
            </b>{/if}
        </dd>
      </div>
    {/each}
  </dl>
</article>

<style>
  article {
    display: grid;
    gap: min(0.9rem, 1.7vh);
    padding: min(1rem, 2vh) 1rem;
  }
  header {
    display: grid;
    grid-template: 3.6rem / 3.6rem minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.8rem;
  }
  bdi {
    max-width: 100%;
  }
  header > :global(:first-child) {
    height: 100%;
    border-radius: var(--radius-m);
  }
  p,
  p span,
  .bonds li {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  p :global(.icon),
  .bonds b {
    color: var(--lamp);
  }
  .honour {
    color: var(--lamp);
    font: 700 1.6rem / 1 var(--font-display);
  }
  ul,
  dl {
    display: flex;
    gap: 0.4rem;
  }
  .lineup li {
    display: grid;
    flex: 0 1 6.2rem;
    grid-template: min(5.6rem, 14vh) 1fr / minmax(0, 1fr);
    min-width: 0;
    overflow: hidden;
    border-radius: var(--radius-m);
    background: var(--paper);
    color: var(--text-on-paper);
    font-size: var(--text-s);
    text-align: center;
  }
  .lineup span {
    padding: 0.2rem 0 0.3rem;
  }
  .bonds {
    --disc-size: 1.1rem;
    flex-wrap: wrap;
    column-gap: 1.2rem;
    font-size: var(--text-s);
  }
  dl {
    justify-content: space-between;
  }
  dd {
    font-size: 1.4rem;
  }
  .best {
    color: var(--lamp);
    text-decoration: underline;
    text-underline-offset: 0.15em;
  }
  .award {
    display: grid;
    justify-items: end;
  }
  header p {
    flex-wrap: wrap;
    gap: 0 0.6rem;
    overflow-wrap: anywhere;
  }
  .own {
    box-shadow: inset 0 0 0 2px var(--brass);
  }
  .compact {
    align-content: space-between;
    gap: 0.3rem;
    padding: 0.25rem 0.8rem 0.7rem;
  }
  .compact header {
    grid-template: minmax(3.2rem, auto) / 3.2rem minmax(0, 1fr) auto;
  }
  .compact .lineup li {
    flex-basis: 3.8rem;
    grid-template-rows: 2.8rem;
  }
  .compact .lineup span {
    display: none;
  }
  .compact .bonds {
    --disc-size: 0.8rem;
    column-gap: 0.6rem;
  }
  .compact small {
    letter-spacing: 0;
    text-transform: none;
  }
  .compact dd {
    font-size: 1.15rem;
  }
</style>
