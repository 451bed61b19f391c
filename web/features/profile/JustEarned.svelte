<!-- One line over a result, for the achievements that its match has earned. It opens their rules. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import type { ResultView } from '#sim/match/index.ts';
  import type { MatchRecord } from '#web/features/statistics/record.ts';
  import { earlyExitId, recordOfResult } from '#web/features/statistics/recording.ts';
  import { withHistory } from '#web/features/statistics/store.ts';
  import { iconPath } from '#web/lib/icons/content.ts';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import AchievementList from './AchievementList.svelte';
  import { earnedBy } from './achievements.ts';
  import { keyFromData } from '#web/lib/text/keys.ts';
  import { t } from './wording.ts';

  const NAMED = 3;

  const { result, playerId, token }: { result: ResultView; playerId: string; token: string } = $props();
  let history = $state.raw<readonly MatchRecord[] | null>(null);
  let open = $state(false);
  const record = $derived(recordOfResult(result, { playerId, token, now: Date.now() }));
  const earned = $derived.by(() => {
    // The result replaces the record of having been knocked out.
    const saved = history?.filter(({ id }) => id !== earlyExitId(token));
    return record && saved ? earnedBy(content, record, saved) : [];
  });

  // A missed result may be followed at once by another.
  $effect(() => {
    if (record) void withHistory().then(({ matches }) => (history = matches));
  });
</script>

{#if earned.length > 0}
  <button type="button" class="well row" aria-haspopup="dialog" data-earned onclick={() => (open = true)}>
    <span class="soft">{t('profile.justEarned')}</span>
    {#each earned.slice(0, NAMED) as { id, icon } (id)}
      <b class="row tight">
        <Icon path={iconPath(icon[0], icon[1])} />{t(keyFromData(`profile.achievements.${id}.name`))}
      </b>
    {/each}
    {#if earned.length > NAMED}<span>{t('profile.more', { more: earned.length - NAMED })}</span>{/if}
  </button>
  {#if open}
    <Dialog title={t('profile.justEarned')} wide={earned.length > NAMED} onclose={() => (open = false)}>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div tabindex="0"><AchievementList standings={earned} /></div>
    </Dialog>
  {/if}
{/if}

<style>
  button {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2rem 1rem;
    min-height: max(var(--touch), 2.1rem);
    margin: 0 auto 0.5rem;
    padding: 0.2rem 1rem;
    box-shadow: inset 0 0 0 1px var(--brass);
  }
  b {
    color: var(--lamp);
  }
  b :global(.icon) {
    font-size: 1.4rem;
  }
</style>
