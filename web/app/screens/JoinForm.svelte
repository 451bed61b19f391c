<script lang="ts">
  import { ROOM_CODE_LENGTH } from '#protocol/constants.ts';
  import { readRoomCode } from '#web/lib/state/invitation.ts';
  import { recentCodes } from '#web/lib/state/recent-codes.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';

  interface Props {
    typed: string;
    onenter: (way: 'join' | 'spectate', code: string) => void;
  }

  let { typed = $bindable(), onenter }: Props = $props();
  const recent = recentCodes();
  let wrong = $state(false);

  function enter(way: 'join' | 'spectate', event: Event): void {
    event.preventDefault();
    const code = readRoomCode(typed);
    wrong = code === null;
    if (code) onenter(way, (typed = code));
  }

  function onpaste(event: ClipboardEvent): void {
    const code = readRoomCode(event.clipboardData?.getData('text') ?? '');
    if (!code) return;
    event.preventDefault();
    typed = code;
    wrong = false;
  }
</script>

<form class="well" onsubmit={(event) => enter('join', event)}>
  <h2>{t('ui.lobby.friends')}</h2>
  <input
    bind:value={typed}
    aria-label={t('ui.lobby.code')}
    placeholder={t('ui.lobby.code')}
    autocapitalize="characters"
    autocomplete="off"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
    aria-invalid={wrong}
    oninput={() => (wrong = false)}
    {onpaste}
  />
  {#if wrong}<p class="problem" role="alert">{t('ui.lobby.badCode', { length: ROOM_CODE_LENGTH })}</p>{/if}
  {#if recent.length > 0}
    <div class="recent" role="group" aria-label={t('ui.lobby.recent')}>
      {#each recent as code (code)}
        <button type="button" onclick={() => (typed = code)}>{code}</button>
      {/each}
    </div>
  {:else if !wrong}
    <p class="hint">{t('ui.lobby.codeHint')}</p>
  {/if}
  <div class="buttons">
    <Button type="submit" size="large" look="frost">{t('ui.lobby.join')}</Button>
    <Button size="large" onclick={(event) => enter('spectate', event)}>
      <Icon name="watch" />{t('ui.lobby.watch')}
    </Button>
  </div>
</form>

<style>
  form {
    display: flex;
    flex-direction: column;
    gap: min(0.7rem, 1.6vh);
    padding: min(1rem, 2.2vh) 1rem;
  }
  input {
    width: 100%;
    height: max(var(--touch), 3rem);
    border: 2px solid var(--night-600);
    border-radius: var(--radius-m);
    outline-offset: -2px;
    background: var(--night-800);
    color: var(--lamp);
    font: 800 max(16px, 1.6rem) var(--font-ui);
    letter-spacing: 0.18em;
    text-align: center;
    text-transform: uppercase;
  }
  input::placeholder {
    color: var(--night-400);
    letter-spacing: 0;
    text-transform: none;
  }
  .hint {
    color: var(--text-soft);
  }
  .recent,
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
  .recent button {
    min-height: max(var(--touch), 2rem);
    border-radius: var(--radius-pill);
    background: var(--night-700);
    letter-spacing: var(--tracking-label);
  }
  .buttons {
    margin-top: auto;
  }
  .buttons > :global(button.large) {
    padding-inline: 0.3rem;
  }
</style>
