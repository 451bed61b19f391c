<script lang="ts">
  import { PLAYABLE, ROOM_MODES } from '#room/protocol/constants.ts';
  import type { Entry } from '#web/state/session.svelte.ts';
  import { settings } from '#web/state/settings.svelte.ts';
  import { t } from '#web/text/wording.ts';
  import Button from '#web/ui/Button.svelte';
  import Corner from '#web/ui/Corner.svelte';
  import Icon from '#web/ui/Icon.svelte';
  import Screen from '#web/ui/Screen.svelte';
  import Sheet from '#web/ui/Sheet.svelte';

  const { oncreate, onback }: { oncreate: (entry: Entry) => void; onback: () => void } = $props();

  const games = ROOM_MODES.flatMap((mode) => PLAYABLE[mode].map((difficulty) => ({ mode, difficulty })));
  let chosen = $state.raw(games[0]);
</script>

<Screen name="lobby" dim>
  <Corner label={t('ui.common.toTitle')} onexit={onback} />
  <Sheet
    title={t('ui.lobby.title')}
    subtitle={t('ui.lobby.greeting', { name: settings.nickname })}
    width={36}
  >
    {#each games as game (game)}
      <label>
        <span class="emblem"><Icon name="lp" /></span>
        <span class="words">
          <b>
            {t('ui.game', { mode: t(`ui.mode.${game.mode}`), level: t(`ui.difficulty.${game.difficulty}`) })}
          </b>
          <span>{t(`ui.lobby.${game.mode}`)}</span>
          <span>{t(`ui.lobby.${game.difficulty}`)}</span>
        </span>
        <input type="radio" name="game" checked={game === chosen} onchange={() => (chosen = game)} />
      </label>
    {/each}
    {#snippet footer()}
      <Button
        size="large"
        look="primary"
        onclick={() => chosen && oncreate({ name: settings.nickname, ...chosen })}
      >
        {t('ui.lobby.create')}
      </Button>
    {/snippet}
  </Sheet>
</Screen>

<style>
  label {
    display: flex;
    overflow: hidden;
    border: var(--panel-border);
    border-radius: var(--radius-m);
    background: var(--paper);
    color: var(--text-on-paper);
    cursor: pointer;
  }
  label:has(:checked) {
    box-shadow: 0 0 0 3px var(--lamp);
  }
  .emblem {
    display: grid;
    flex: none;
    place-content: center;
    width: 9rem;
    background: linear-gradient(#5a3a8c, #d9587a 55%, #ffb35a);
    color: var(--ink);
    font-size: 6rem;
  }
  .words {
    display: grid;
    flex: 1;
    gap: 0.4rem;
    padding: 1.1rem 0 1.3rem 1.1rem;
    line-height: 1.3;
  }
  b {
    font: 700 2rem / 1 var(--font-display);
  }
  input {
    flex: none;
    width: 1.2rem;
    height: 1.2rem;
    margin: 0.8rem;
    accent-color: var(--brass-dark);
    color-scheme: light;
  }
</style>
