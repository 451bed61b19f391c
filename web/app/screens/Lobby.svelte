<script lang="ts" module>
  import type { RoomMode } from '#protocol/constants.ts';

  /** Outlives the screen, so that a refusal brings the player back to what they had chosen. */
  const form = $state<{ mode: RoomMode; difficulty: Difficulty; typed: string }>({
    mode: 'solo',
    difficulty: 'FUNNY',
    typed: '',
  });
</script>

<script lang="ts">
  import type { Difficulty } from '#sim/ruleset/index.ts';
  import LazyDialog from '#web/app/dialogs/LazyDialog.svelte';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import { createKey } from '#web/lib/state/create-key.ts';
  import LoadoutButton from '#web/features/loadout/LoadoutButton.svelte';
  import type { Entry } from '#web/lib/state/entry.ts';
  import { settings } from '#web/lib/state/settings.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Corner from '#web/lib/ui/page/Corner.svelte';
  import Screen from '#web/lib/ui/page/Screen.svelte';
  import Sheet from '#web/lib/ui/page/Sheet.svelte';
  import Tiles from '#web/lib/ui/Tiles.svelte';
  import DifficultyTiles from './DifficultyTiles.svelte';
  import JoinForm from './JoinForm.svelte';
  import Loading from './Loading.svelte';

  const { onenter, onback }: { onenter: (entry: Entry) => void; onback: () => void } = $props();
  const { nickname: name } = $derived(settings);
  const { mode, difficulty } = $derived(form);
  let isFinding = $state(false);
  let showsDaily = $state(false);
</script>

{#if isFinding}
  {#await import('#web/features/public/FindTeam.svelte')}
    <Loading oncancel={() => (isFinding = false)} />
  {:then loaded}
    <loaded.default {onenter} onback={() => (isFinding = false)} />
  {:catch}
    <LoadFailed />
  {/await}
{:else}
  <Screen name="lobby" dim>
    <Corner label={t('ui.common.toTitle')} onexit={onback} />
    <Sheet title={t('ui.lobby.title')} subtitle={t('ui.lobby.greeting', { name })} width={56}>
      <div class="ways">
        <section class="well">
          <h2>{t('ui.lobby.newRoom')}</h2>
          <Tiles
            label={t('ui.lobby.mode')}
            icons={{ solo: 'lp', coop: 'team' }}
            nameOf={(option) => t(`ui.mode.${option}`)}
            value={mode}
            onchange={(option) => (form.mode = option)}
          />
          <p>{t(`ui.lobby.${mode}`)}</p>
          <DifficultyTiles value={difficulty} onchange={(option) => (form.difficulty = option)} />
          <p>{t(`ui.lobby.${difficulty}`)}</p>
          <Button
            size="large"
            look="primary"
            onclick={() =>
              onenter({ way: 'create', name, mode, difficulty, key: createKey.read() ?? undefined })}
          >
            {t('ui.lobby.create')}
          </Button>
        </section>
        <JoinForm bind:typed={form.typed} onenter={(way, code) => onenter({ way, name, code })} />
      </div>
      {#snippet footer()}
        <LoadoutButton />
        <Button aria-label={t('ui.lobby.daily')} onclick={() => (showsDaily = true)}>
          <Icon name="trophy" />{t('ui.lobby.dailyShort')}
        </Button>
        <Button size="large" look="frost" onclick={() => (isFinding = true)}>{t('ui.lobby.findTeam')}</Button>
      {/snippet}
    </Sheet>
  </Screen>
  {#if showsDaily}
    <LazyDialog
      title={t('ui.lobby.daily')}
      load={() => import('#web/features/daily/DailyDialog.svelte')}
      props={{ onenter, onclose: () => (showsDaily = false) }}
    />
  {/if}
{/if}

<style>
  .ways {
    display: grid;
    grid-template-columns: minmax(0, 8fr) minmax(0, 5fr);
    gap: 0.8rem;
  }
  section {
    display: grid;
    gap: min(0.7rem, 1.6vh);
    padding: min(1rem, 2.2vh) 1rem;
  }
  p {
    min-height: 2.6em;
    color: var(--text-soft);
  }
  @media (--small-phone) {
    h2 {
      display: none;
    }
    p {
      min-height: 0;
      font-size: var(--text-s);
    }
  }
  @media (--below-xs) {
    .ways {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
