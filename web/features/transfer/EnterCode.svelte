<!-- The new device's end. A link only fills the field in, so that a scanner's preview cannot use the code up. -->
<script lang="ts">
  import { usableName } from '#protocol/player-name.ts';
  import { parseTransferCode, TRANSFER } from '#protocol/transfer.ts';
  import { text } from '#sim/text.ts';
  import type { Entry } from '#web/lib/state/entry.ts';
  import { existingKey } from '#web/lib/state/player-key.ts';
  import { ask } from '#web/lib/state/question.ts';
  import { toasts } from '#web/lib/state/toasts.svelte.ts';
  import { linked } from '#web/lib/state/transfer-link.svelte.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import { adoptTransfer } from './carried.ts';
  import { grouped, redeemCode, type Problem } from './requests.ts';
  import { t } from './wording.ts';

  const { onmoved }: { onmoved: (entry: Entry | null) => void } = $props();
  let typed = $derived(grouped(parseTransferCode(linked.code) ?? ''));
  let problem = $derived<Problem | 'declined' | null>(
    linked.code && !parseTransferCode(linked.code) ? 'malformed' : null,
  );
  let isWaiting = false;

  async function move(code: string): Promise<typeof problem> {
    const outcome = await redeemCode(code);
    if ('problem' in outcome) return outcome.problem;
    const { playerKey, nickname, seat } = outcome.value;
    const name = usableName(nickname || (seat?.name ?? ''));
    const isOtherPlayer = (existingKey() ?? playerKey) !== playerKey;
    if (isOtherPlayer && !(await ask('ui.transfer.replace', { name }))) return 'declined';
    toasts.show('info', text('ui.transfer.done', { name }));
    onmoved(adoptTransfer(outcome.value));
    return null;
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isWaiting) return;
    const code = parseTransferCode(typed);
    isWaiting = true;
    problem = code ? await move(code) : 'malformed';
    isWaiting = false;
  }
</script>

<form class="well stack" {onsubmit}>
  <h3 class="subheading">{t('ui.transfer.to')}</h3>
  <p>{t(linked.code ? 'ui.transfer.ownOnly' : 'ui.transfer.whereFrom')}</p>
  <div class="row">
    <input
      class="well text-field"
      bind:value={typed}
      aria-label={t('ui.transfer.code')}
      placeholder="XXXX-XXXX-XXXX"
      autocapitalize="characters"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
      aria-invalid={problem !== null}
      oninput={() => (problem = null)}
    />
    <Button type="submit" look="frost">{t('ui.transfer.move')}</Button>
  </div>
  {#if problem}
    <p class="problem" role="alert">{t(`ui.transfer.problem.${problem}`, { length: TRANSFER.codeLength })}</p>
  {/if}
</form>

<style>
  form {
    padding: 0.7rem 0.8rem;
  }
  input {
    flex: 1;
    align-self: stretch;
    width: 0;
    background: var(--night-800);
    text-transform: uppercase;
  }
</style>
