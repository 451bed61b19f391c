<!-- Quick play, and the public rooms. The list is never fetched on a timer, which would keep the directory awake. -->
<script lang="ts" module>
  import type { QuickWish } from '#web/lib/state/entry.ts';

  /** Outlives the screen, for the next search. */
  const choice = $state<Omit<QuickWish, 'avoid'>>({ difficulty: 'FUNNY', format: 'full' });
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import type { RoomList } from '#protocol/http.ts';
  import DifficultyTiles from '#web/app/screens/DifficultyTiles.svelte';
  import type { Entry } from '#web/lib/state/entry.ts';
  import { settings } from '#web/lib/state/settings.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Corner from '#web/lib/ui/page/Corner.svelte';
  import Screen from '#web/lib/ui/page/Screen.svelte';
  import Sheet from '#web/lib/ui/page/Sheet.svelte';
  import Tiles from '#web/lib/ui/Tiles.svelte';
  import { fetchRooms, type Problem } from './directory-api.ts';
  import QuickPlay from './QuickPlay.svelte';
  import RoomRow from './RoomRow.svelte';

  const { onenter, onback }: { onenter: (entry: Entry) => void; onback: () => void } = $props();
  let answer = $state.raw<RoomList | Problem | null>(null);
  let isFetching = $state(false);
  let isSeeking = $state(false);
  const list = $derived(typeof answer === 'string' ? null : answer);
  const note = $derived.by(() => {
    if (typeof answer === 'string') return t(`ui.public.problem.${answer}`);
    if (!answer) return t('ui.common.loading');
    if (answer.rooms.length === 0) return t('ui.public.empty');
    return answer.rooms.some(({ seatsFree, aiSeats }) => seatsFree + aiSeats > 0)
      ? ''
      : t('ui.public.allFull');
  });

  async function refresh(): Promise<void> {
    if (isFetching || isSeeking || document.hidden) return;
    isFetching = true;
    answer = await fetchRooms();
    isFetching = false;
  }

  onMount(refresh);
</script>

<!-- A phone that comes back to its browser may report only the second. -->
<svelte:window onfocus={refresh} />
<svelte:document onvisibilitychange={refresh} />

{#if isSeeking}
  <QuickPlay wish={{ ...choice, avoid: [] }} {onenter} onback={() => (isSeeking = false)} />
{:else}
  <Screen name="find-team" dim>
    <Corner label={t('ui.common.back')} onexit={onback} />
    <Sheet
      title={t('ui.lobby.findTeam')}
      subtitle={list ? t('ui.public.playing', { count: list.playing }) : t('ui.public.about')}
      width={62}
    >
      <div class="ways">
        <section class="well quick">
          <DifficultyTiles value={choice.difficulty} onchange={(option) => (choice.difficulty = option)} />
          <Tiles
            label={t('ui.public.format')}
            icons={{ full: 'wait', short: 'speed' }}
            nameOf={(format) => t(`ui.room.format.${format}`)}
            value={choice.format}
            onchange={(option) => (choice.format = option)}
          />
          <p class="soft">{t('ui.public.quickAbout')}</p>
          <Button size="large" look="primary" onclick={() => (isSeeking = true)}>
            {t('ui.public.quick')}
          </Button>
        </section>
        <section class="well rooms" aria-busy={isFetching}>
          <header class="row">
            <h2>{t('ui.public.rooms')}</h2>
            <Button onclick={refresh}>
              <Icon name={isFetching ? 'wait' : 'refresh'} />{t('ui.public.refresh')}
            </Button>
          </header>
          <div class="scroller">
            <p class={typeof answer === 'string' ? 'problem' : 'soft'} role="status">{note}</p>
            <ul class="stack">
              {#each list?.rooms ?? [] as room (room.code)}
                <RoomRow
                  {room}
                  onenter={(way) => onenter({ way, name: settings.nickname, code: room.code })}
                />
              {/each}
            </ul>
          </div>
        </section>
      </div>
    </Sheet>
  </Screen>
{/if}

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.8rem;
  }
  section {
    display: grid;
    gap: min(0.7rem, 1.6vh);
    padding: min(1rem, 2.2vh) 0.8rem;
  }
  .quick {
    grid-template: auto auto 1fr auto / minmax(0, 1fr);
  }
  .quick > :global(:first-child) {
    grid-auto-flow: row;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  /* It takes the height that quick play needs, and a long list scrolls inside it. */
  .rooms {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    contain: size;
  }
  header {
    justify-content: space-between;
  }
  .rooms p:not(:empty) {
    margin-bottom: 0.5rem;
  }
  @media not (--phone) {
    .rooms {
      min-height: 21rem;
    }
  }
  @media (--small-phone) {
    .quick > :global(:first-child) {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
  @media (--below-xs) {
    .ways {
      grid-template-columns: minmax(0, 1fr);
    }
    .rooms {
      min-height: 0;
      contain: none;
    }
  }
</style>
