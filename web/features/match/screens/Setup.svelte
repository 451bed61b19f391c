<!-- What was drawn for this match: the leader, the enemy types, and the bonds and operators that are out. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { lookup } from '#sim/content.ts';
  import { stageName, stageOf } from '#sim/custom-stage.ts';
  import type { MatchView } from '#sim/match/index.ts';
  import { championRoundsOf } from '#sim/ruleset/index.ts';
  import { t, word, wordName } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import BondCard from '../cards/BondCard.svelte';
  import BondDisc from '../cards/parts/BondDisc.svelte';
  import EnemyCard from '../cards/EnemyCard.svelte';
  import Picture from '../cards/parts/Picture.svelte';
  import { enemyStats } from '../forecast.ts';
  import BannedList from './BannedList.svelte';
  import StageMap from './StageMap.svelte';

  const { match }: { match: MatchView } = $props();
  let opened = $state<{ kind: 'bond' | 'enemy'; id: string } | null>(null);
  let showsBanned = $state(false);

  const { asks, champion } = $derived(lookup(content.leaders, match.bossId));
  const championRounds = $derived(championRoundsOf(match.ruleset).map(String));
  const bonds = $derived(
    [...content.bonds.values()].filter((bond) => !match.ruleset.offBonds.includes(bond.id)),
  );
  const faceOf = (faction: string): string | undefined =>
    [...content.waveEntries.values()].find((entry) => entry.faction === faction)?.special;
</script>

{#snippet other(id: string, when: string)}
  <button class="other" onclick={() => (opened = { kind: 'enemy', id })}>
    <Picture kind="figure" {id} /><small>{when}</small>{wordName('enemy', id)}
  </button>
{/snippet}

<div class="setup">
  <section class="well leader">
    <small>{t('ui.setup.leader', { round: match.lastRound })}</small>
    <button class="figure paper-card" onclick={() => (opened = { kind: 'enemy', id: match.bossId })}>
      <Picture kind="figure" id={match.bossId} crop="full" />
      <span>{wordName('enemy', match.bossId)}</span>
    </button>
    <p data-ask={asks}>{t(`enemy.asks.${asks}`)}</p>
    <div class="others">
      {#if champion && championRounds.length > 0}
        {@render other(
          champion,
          t('ui.setup.champion', { count: championRounds.length, rounds: championRounds }),
        )}
      {/if}
      {#if match.hiddenBossId}{@render other(match.hiddenBossId, t('ui.banner.title.hiddenCore'))}{/if}
    </div>
  </section>
  <section class="well map">
    <small>{word(stageName(match.stageId))}</small>
    <StageMap stage={stageOf(content, match.stageId)} />
  </section>
  <section class="well enemies">
    <small>{t('ui.setup.factions')}</small>
    <div class="factions">
      {#each match.factions as faction (faction)}
        {const id = $derived(faceOf(faction))}
        {#if id}
          <button class="figure paper-card" onclick={() => (opened = { kind: 'enemy', id })}>
            <Picture kind="figure" {id} /><span>{wordName('faction', faction)}</span>
          </button>
        {/if}
      {/each}
    </div>
  </section>
  <section class="well bonds">
    {#each ['core', 'addon'] as const as kind (kind)}
      <div class={kind}>
        <small>{t(`ui.setup.${kind}`)}</small>
        <div class="discs">
          {#each bonds.filter((bond) => bond.kind === kind) as { id } (id)}
            {const struck = $derived(match.disabledBonds.includes(id))}
            <button class="bond" onclick={() => (opened = { kind: 'bond', id })}>
              <BondDisc {id} active={!struck} {struck} />{wordName('bond', id)}
            </button>
          {/each}
        </div>
      </div>
    {/each}
    <Button aria-haspopup="dialog" onclick={() => (showsBanned = true)}>
      {t('ui.setup.bannedCount', { operators: match.bannedChess.length })}
    </Button>
  </section>
</div>
{#if showsBanned}
  <Dialog
    title={t('ui.setup.banned')}
    wide={match.bannedChess.length > 0}
    onclose={() => (showsBanned = false)}
  >
    <BannedList ids={match.bannedChess} />
  </Dialog>
{/if}
{#if opened}
  <Dialog title={t(`ui.setup.${opened.kind}Card`)} onclose={() => (opened = null)}>
    {#if opened.kind === 'bond'}
      <BondCard
        id={opened.id}
        bannedOperators={match.bannedChess}
        struck={match.disabledBonds.includes(opened.id)}
      />
    {:else}
      <EnemyCard id={opened.id} sheet={enemyStats(content, match, opened.id)} />
    {/if}
  </Dialog>
{/if}

<style>
  .setup {
    display: grid;
    grid-template:
      'leader map enemies' auto
      'leader bonds bonds' 1fr / minmax(0, 0.8fr) minmax(0, 1.2fr) minmax(0, 1.4fr);
    gap: 0.6rem;
  }
  section {
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 0.5rem;
    padding: 0.7rem 0.8rem 0.8rem;
  }
  .leader {
    grid-area: leader;
  }
  .map {
    grid-area: map;
  }
  .enemies {
    grid-area: enemies;
  }
  .bonds {
    grid-area: bonds;
    grid-template: 'core banned' auto 'addon addon' 1fr / minmax(0, 1fr) auto;
  }
  .core {
    grid-area: core;
  }
  .addon {
    grid-area: addon;
  }
  .bonds > :global(.button) {
    grid-area: banned;
    align-self: center;
  }
  .figure {
    display: grid;
    grid-template: minmax(4.5rem, 1fr) auto / minmax(0, 1fr);
  }
  .figure span {
    padding: 0.3rem 0 0.4rem;
    overflow-wrap: anywhere;
  }
  .leader .figure {
    font: 700 1.7rem / 1 var(--font-display);
  }
  p {
    color: var(--lamp);
    font-size: var(--text-s);
  }
  .others {
    display: grid;
    gap: inherit;
  }
  .other {
    display: grid;
    grid-template: 1fr 1fr / max(var(--touch), 3.2rem) minmax(0, 1fr);
    align-items: center;
    column-gap: 0.5rem;
    min-height: max(var(--touch), 3.2rem);
    text-align: start;
  }
  .other > :global(.picture) {
    grid-row: span 2;
    height: 100%;
    border-radius: var(--radius-m);
  }
  .factions {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
    font-size: var(--text-s);
  }
  .bonds .discs {
    margin-top: 0.5rem;
  }
  .discs {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    font-size: var(--text-s);
  }
  .bond {
    --disc-size: 1.35rem;
    display: grid;
    justify-items: center;
    gap: 0.25rem;
    width: max(44px, 4.2rem);
    min-height: var(--touch);
  }
  button:hover {
    filter: brightness(1.15);
  }
  @media (--phone) {
    .setup,
    section {
      gap: 4px;
    }
    section {
      padding: 5px 6px;
    }
    .setup {
      grid-template:
        'leader map enemies' auto
        'bonds bonds bonds' 1fr / minmax(0, 2.1fr) minmax(0, 0.8fr) minmax(0, 1.6fr);
    }
    .leader {
      grid-auto-columns: 1fr;
    }
    .others {
      grid-area: 1 / 2 / 3;
    }
    .other {
      grid-template: auto auto / minmax(0, 1fr);
      align-content: center;
    }
    .other > :global(.picture) {
      display: none;
    }
    p {
      grid-area: 3 / 1 / 4 / 3;
    }
    .leader small:first-child {
      grid-column: 1;
      white-space: nowrap;
    }
    .figure {
      grid-template-rows: minmax(28px, 1fr) auto;
    }
    .leader .figure {
      grid-area: 2 / 1;
      font-size: 16px;
    }
    small {
      letter-spacing: 0;
    }
    /* The headings and the button take cells among the bonds, which saves their lines. */
    .bonds,
    .core {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0;
    }
    .core {
      width: 100%;
    }
    .addon,
    .discs {
      display: contents;
    }
    .bonds small {
      width: min-content;
      min-width: 50px;
    }
    .bonds > :global(.button) {
      margin-left: auto;
    }
    .bond {
      --disc-size: 15px;
      width: 48px;
      min-height: 44px;
      font-size: 11px;
    }
  }
  @media (--below-xs) {
    .setup {
      grid-template: 'leader map' auto 'enemies enemies' auto 'bonds bonds' auto / minmax(0, 1fr) minmax(
          0,
          1fr
        );
    }
    .bonds {
      grid-template: 'core' 'addon' 'banned' / minmax(0, 1fr);
    }
  }
</style>
