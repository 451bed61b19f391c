<!-- A button for each hotkey. Once pressed, it takes the next key. -->
<script lang="ts">
  import { text, type Text } from '#sim/text.ts';
  import { actionOn, HOTKEY_ACTIONS, keyName, rebound, type HotkeyAction } from '#web/lib/input/hotkeys.ts';
  import { t } from '#web/lib/text/translator.ts';
  import KeyHint from '#web/lib/ui/KeyHint.svelte';
  import { activeProfile, withKeys } from './key-profiles.ts';
  import { boundKeys, changeProfiles } from './saved-keys.svelte.ts';

  const { onnews }: { onnews: (news: Text | null) => void } = $props();
  let listening = $state<HotkeyAction | null>(null);
  /** Releasing the space bar would press the button again. */
  let tookSpace = false;
  const nameOf = (action: HotkeyAction): Text => text(`ui.keys.actions.${action}`);

  function listen(action: HotkeyAction, button: HTMLElement): void {
    // Safari gives a clicked button no focus.
    button.focus();
    listening = action;
    onnews(text('ui.keys.prompt', { action: nameOf(action) }));
  }

  function stop(): void {
    if (listening) onnews(null);
    listening = null;
  }

  function take(event: KeyboardEvent): void {
    if (!listening || event.key === 'Tab' || event.key === 'Shift') return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.key === 'Escape') return stop();
    const key = event.ctrlKey || event.metaKey || event.altKey ? null : keyName(event.key);
    if (!key) return onnews(text('ui.keys.fixed'));
    const [action, other] = [listening, actionOn(boundKeys(), key)];
    const failure = changeProfiles((all) => withKeys(all, rebound(activeProfile(all).keys, action, key)));
    tookSpace = key === 'Space';
    stop();
    if (failure) onnews(failure);
    else if (other && other !== action)
      onnews(text('ui.keys.swapped', { action: nameOf(action), other: nameOf(other) }));
  }

  function onkeyup(event: KeyboardEvent): void {
    if (tookSpace) event.preventDefault();
    tookSpace = false;
  }
</script>

<div>
  {#each HOTKEY_ACTIONS as action (action)}
    <button
      class="well row"
      aria-pressed={listening === action}
      data-action={action}
      onclick={({ currentTarget }) => listen(action, currentTarget)}
      onkeydown={take}
      {onkeyup}
      onblur={stop}
    >
      {t(`ui.keys.actions.${action}`)}
      {#if listening === action}<kbd>…</kbd>{:else}<KeyHint {action} />{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
  button {
    justify-content: space-between;
    min-height: max(var(--touch), 2.3rem);
    padding: 0 0.6rem;
    background: var(--well-fill);
    text-align: start;
  }
  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--lamp);
  }
  button :global(kbd) {
    display: block;
    min-width: 1.7em;
    background: var(--paper);
    color: var(--ink);
    font-size: var(--text-m);
    text-align: center;
  }
</style>
