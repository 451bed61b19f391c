<script lang="ts">
  import Bar from '#web/lib/charts/Bar.svelte';
  import { iconPath } from '#web/lib/icons/content.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import type { Standing } from './achievements.ts';
  import { keyFromData } from '#web/lib/text/keys.ts';
  import { t } from './wording.ts';

  const { standings }: { standings: readonly Standing[] } = $props();
</script>

<ul>
  {#each standings as { id, icon, goal, progress, isEarned } (id)}
    <li class={['well', { earned: isEarned }]} data-achievement={id}>
      <span class="medal middle"><Icon path={iconPath(icon[0], icon[1])} /></span>
      <div class="stack tight">
        <h3 class="row">
          {t(keyFromData(`profile.achievements.${id}.name`))}
          {#if isEarned}<Icon name="check" />{/if}
          <span class="unseen">{t(isEarned ? 'profile.earned' : 'profile.unearned')}</span>
        </h3>
        <p class="small-print">{t(keyFromData(`profile.achievements.${id}.rule`), { goal })}</p>
        {#if !isEarned && goal > 1}
          <Bar text={t('profile.share', { part: progress, whole: goal })} value={progress} most={goal} />
        {/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(17rem, 220px)), 1fr));
    gap: 0.5rem;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.7rem;
    padding: 0.6rem 0.8rem 0.9rem 0.6rem;
  }
  h3 {
    font-size: max(16px, 1.25rem);
  }
  h3 :global(.icon) {
    font-size: 0.7em;
  }
  .medal {
    width: 1.7em;
    height: 1.7em;
    border: 2px dashed var(--night-400);
    border-radius: 50%;
    color: var(--night-400);
    font-size: 2rem;
  }
  .earned {
    box-shadow: inset 0 0 0 1px var(--brass-dark);
  }
  .earned h3 {
    color: var(--lamp);
  }
  .earned .medal {
    border: 2px solid var(--brass-dark);
    background: var(--button-primary-fill);
    box-shadow: 0 0 0.7rem #ffd23f60;
    color: #40200e;
  }
</style>
