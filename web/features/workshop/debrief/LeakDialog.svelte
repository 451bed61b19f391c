<!-- Every round that cost LP, the latest first, with what leaked and why. -->
<script lang="ts">
  import { getDebrief } from '#web/features/debrief/debrief.svelte.ts';
  import Picture from '#web/features/match/cards/parts/Picture.svelte';
  import { t } from '#web/lib/text/wording.ts';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import Waiting from '#web/lib/ui/Waiting.svelte';
  import LeakClip from './LeakClip.svelte';
  import type { LeakGroup } from './leak-report.ts';
  import { reportOf } from './measure.ts';
  import { clipRefusal } from './prep-time.ts';
  import { hpLeft, whatLeaked, whyItLeaked } from './words.ts';

  const { onclose }: { onclose: () => void } = $props();
  const debrief = getDebrief();
  const refusal = $derived(clipRefusal(debrief.play));
  let clip = $state.raw<{ groups: LeakGroup[]; first: LeakGroup } | null>(null);

  function watch(groups: LeakGroup[], first: LeakGroup): void {
    if (debrief.play?.board !== null) clip = { groups, first };
  }
</script>

{#if clip}
  <LeakClip {...clip} onclose={debrief.play ? onclose : () => (clip = null)} />
{:else}
  <Dialog title={t('ui.debrief.title')} wide {onclose}>
    {#if refusal}<p class="small-print">{t(`ui.debrief.refusal.${refusal}`)}</p>{/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="stack loose" tabindex="0">
      {#each debrief.losses.toReversed() as loss (`${loss.record.round} ${loss.seat}`)}
        {const { round, seats } = $derived(loss.record)}
        {const stopped = $derived(seats.find(({ seat }) => seat === loss.seat)?.stopped ?? 0)}
        <section class="stack tight">
          <h3 class="row">
            {t('ui.meter.round', { round })}
            {#if debrief.seat === null}<bdi class="player-name">{debrief.nameAt(loss.seat)}</bdi>{/if}
            <span class="problem">{t('ui.debrief.cost', { lp: loss.lp })}</span>
          </h3>
          {#await reportOf(loss)}
            <Waiting />
          {:then { groups, overtimeLp }}
            <ul>
              {#each groups as group (group)}
                <li class="well">
                  <Picture kind="figure" id={group.enemyKey} />
                  <p class="stack tight">
                    <b>{whatLeaked(group)} <span class="small-print">{hpLeft(group)}</span></b>
                    {#if group.spec.kind === 'unite'}<span class="lamplit">
                        {t('ui.debrief.pastUnite')}
                      </span>{/if}
                    <span class="soft">{whyItLeaked(group)}</span>
                  </p>
                  <IconButton
                    icon="play"
                    label={t('ui.debrief.watchOne', { what: whatLeaked(group) })}
                    disabled={refusal !== null}
                    onclick={() => watch(groups, group)}
                  />
                </li>
              {/each}
            </ul>
            {#if stopped > 0}<p class="small-print">{t('ui.debrief.stopped', { count: stopped })}</p>{/if}
            {#if overtimeLp > 0}
              <p class="small-print">{t('ui.debrief.cause.overtime', { lp: overtimeLp })}</p>
            {:else if groups.length === 0}
              <p class="small-print">{t('ui.meter.otherRules')}</p>
            {/if}
          {/await}
        </section>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  h3 {
    flex-wrap: wrap;
    font-size: var(--text-l);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(22rem, 270px)), 1fr));
    gap: 0.4rem;
  }
  li {
    display: grid;
    grid-template-columns: max(40px, 3rem) minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem;
    padding: 0.35rem 0.5rem;
  }
  li > :global(.picture) {
    aspect-ratio: 1;
    border-radius: var(--radius-m);
  }
</style>
