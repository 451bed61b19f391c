<script lang="ts">
  import { LIMITS } from '#protocol/constants.ts';
  import { charactersOf, cleanLine, textProblem } from '#protocol/typed-text.ts';
  import type { Reply } from '#web/lib/net/connection.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';

  /** Safari ends a composition before the Enter that confirms it, and marks that key with this code alone. */
  const IME_KEY_CODE = 229;
  const COUNTED_FROM = 160;

  interface Props {
    session: Session;
    draft: string;
    /** Enter was pressed with nothing to say. */
    onblank: () => void;
  }

  let { session, draft = $bindable(), onblank }: Props = $props();
  const text = $derived(cleanLine(draft));
  const problem = $derived(textProblem(text, LIMITS.chat));
  const length = $derived(charactersOf(text).length);
  const most = LIMITS.chat.length;
  let refusal = $state<Exclude<Reply, 'OK'> | null>(null);
  let input: HTMLInputElement;

  export const focus = (): void => input.focus();

  async function send(): Promise<void> {
    if (problem) return;
    const typed = draft;
    const answer = session.request({ t: 'room.chat', text });
    draft = '';
    refusal = null;
    const reply = await answer;
    if (reply === 'OK') return;
    refusal = reply;
    draft = draft ? `${typed} ${draft}` : typed;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === IME_KEY_CODE || event.repeat) return;
    // Or the key would go on to press the button that gets the focus back.
    event.preventDefault();
    if (problem === 'blank') onblank();
    else void send();
  }
</script>

{#if problem && problem !== 'blank'}
  <p class="problem" role="alert">{t(`ui.talk.problem.${problem}`, { most })}</p>
{:else if refusal}
  <p class="problem" role="alert">{t(`ui.error.${refusal}`)}</p>
{/if}
<div class="row">
  <input
    class="well text-field"
    dir="auto"
    aria-label={t('ui.talk.field')}
    placeholder={t('ui.talk.field')}
    maxlength={LIMITS.chat.codeUnits}
    enterkeyhint="send"
    autocomplete="off"
    bind:value={draft}
    bind:this={input}
    {onkeydown}
  />
  {#if length >= COUNTED_FROM}<span class="small-print">{length}/{most}</span>{/if}
  <!-- The field keeps the focus, or a phone's keyboard would fold and move the button from under the finger. -->
  <Button
    look="primary"
    disabled={problem !== null}
    onmousedown={(event) => event.preventDefault()}
    onclick={send}
  >
    {t('ui.talk.send')}
  </Button>
</div>

<style>
  input {
    flex: 1;
    min-width: 0;
    height: max(var(--touch), 2.5rem);
  }
  p {
    font-size: var(--text-s);
  }
</style>
