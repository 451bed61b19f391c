<!-- The first page of the profile: all that the player has earned. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { MAX_DEPTH } from '#sim/ruleset/index.ts';
  import type { MatchRecord } from '#web/features/statistics/record.ts';
  import { titleCounts } from '#web/features/statistics/summary.ts';
  import type { IconName } from '#web/lib/icons/names.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import AchievementList from './AchievementList.svelte';
  import { standingsOf, type Standing } from './achievements.ts';
  import { careerOf, pairsBeaten } from './career.ts';
  import LeaderGrid from './LeaderGrid.svelte';
  import { bestStreak, currentStreak } from './streak.ts';
  import { formatNumber, t } from './wording.ts';

  interface Headline {
    name: 'trophies' | 'depth' | 'streak' | 'achievements';
    icon: IconName;
    figure: string;
    note: string;
  }

  const NEAREST = 3;

  const { matches }: { matches: readonly MatchRecord[] } = $props();
  const bondIds = [...content.bonds.values()].filter(({ kind }) => kind === 'core').map(({ id }) => id);
  const career = $derived(careerOf(content, matches));
  const standings = $derived(standingsOf(content, career));
  const earned = $derived(standings.filter(({ isEarned }) => isEarned));
  const open = $derived(standings.filter(({ isEarned }) => !isEarned));
  const shareOf = ({ progress, goal }: Standing): number => progress / goal;
  const nearest = $derived(open.toSorted((a, b) => shareOf(b) - shareOf(a)).slice(0, NEAREST));
  const headlines: Headline[] = $derived([
    {
      name: 'trophies',
      icon: 'cup',
      figure: formatNumber(career.trophies),
      note: t('profile.trophiesNote'),
    },
    {
      name: 'depth',
      icon: 'abyss',
      figure: career.depth === null ? '–' : t('profile.share', { part: career.depth, whole: MAX_DEPTH }),
      note: t('profile.depthNote'),
    },
    {
      name: 'streak',
      icon: 'calm',
      figure: t('profile.days', { count: currentStreak(career.matches, Date.now()) }),
      note: t('profile.best', { count: bestStreak(career.matches) }),
    },
    {
      name: 'achievements',
      icon: 'trophy',
      figure: t('profile.share', { part: earned.length, whole: standings.length }),
      note: t('profile.wins', { count: career.wins.length }),
    },
  ]);
</script>

<ul class="headlines">
  {#each headlines as { name, icon, figure, note } (name)}
    <li class="well row loose" data-headline={name}>
      <Icon name={icon} />
      <div class="stack tight">
        <span>{t(`profile.head.${name}`)}</span><b>{figure}</b><span class="small-print">{note}</span>
      </div>
    </li>
  {/each}
</ul>
<h2>{t('ui.statistics.titles')}</h2>
<ul class="titles">
  {#each titleCounts(career.matches) as [title, count] (title)}
    <li class={['well stack tight', { held: count > 0 }]}>
      <b>{t(`ui.result.titles.${title}.name`)} ×{formatNumber(count)}</b>
      <span class="small-print">{t(`ui.result.titles.${title}.why`)}</span>
    </li>
  {/each}
</ul>
{#if nearest.length > 0}
  <h2>{t('profile.nearest')}</h2>
  <AchievementList standings={nearest} />
{/if}
<h2>{t('profile.grid', { part: pairsBeaten(career), whole: content.leaders.size * bondIds.length })}</h2>
<p class="small-print">{t('profile.gridNote')}</p>
<LeaderGrid beaten={career.beaten} {bondIds} />
<h2>{t('profile.head.achievements')}</h2>
<AchievementList standings={[...earned, ...open]} />
<p class="small-print">{t('profile.fair')}</p>

<style>
  h2 {
    margin-top: 0.4rem;
    color: var(--lamp);
    font-size: max(18px, 1.4rem);
  }
  ul {
    display: grid;
    gap: 0.5rem;
  }
  li {
    padding: 0.7rem 0.8rem;
  }
  .headlines {
    grid-template-columns: repeat(4, 1fr);
  }
  .headlines li {
    box-shadow: inset 0 0 0 1px var(--brass-dark);
  }
  .headlines :global(.icon) {
    color: var(--brass);
    font-size: 3.2rem;
  }
  .headlines b {
    color: var(--lamp);
    font-size: 1.9rem;
  }
  .titles {
    grid-template-columns: repeat(6, 1fr);
    color: var(--text-soft);
  }
  .titles li {
    align-content: start;
  }
  .held {
    color: var(--lamp);
  }
  @media (--below-xs) {
    .headlines,
    .titles {
      grid-template-columns: repeat(2, 1fr);
    }
  }
</style>
