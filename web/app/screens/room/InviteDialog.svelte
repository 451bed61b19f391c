<script lang="ts">
  import { copyInvitation } from '#web/lib/state/copy-invitation.ts';
  import { invitationLink, isLoopback } from '#web/lib/state/invitation.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import QrCode from '#web/lib/ui/QrCode.svelte';

  const { code, onclose }: { code: string; onclose: () => void } = $props();
  const link = $derived(invitationLink(location.origin, code));
  /** Browsers offer it only over HTTPS, and some desktop ones not at all. */
  const canShare = 'share' in navigator;

  async function share(): Promise<void> {
    try {
      await navigator.share({ title: t('ui.title.name'), text: t('ui.invite.message', { code }), url: link });
    } catch (error) {
      const wasDismissed = error instanceof DOMException && error.name === 'AbortError';
      if (!wasDismissed) await copyInvitation('link', code);
    }
  }
</script>

<Dialog title={t('ui.room.inviteButton')} {onclose}>
  <div class="row loose">
    <QrCode text={link} label={t('ui.invite.qr', { code })} />
    <div class="stack">
      <b class="lamplit">{code}</b>
      <p class="small-print">{t(isLoopback(location.hostname) ? 'ui.invite.loopback' : 'ui.invite.scan')}</p>
    </div>
  </div>
  <input class="well text-field large" readonly value={link} aria-label={t('ui.room.link')} />
  {#snippet actions()}
    {#if canShare}<Button look="primary" onclick={share}>{t('ui.invite.share')}</Button>{/if}
    <Button look="frost" onclick={() => copyInvitation('link', code)}>{t('ui.room.copyLink')}</Button>
    <Button onclick={() => copyInvitation('code', code)}>{t('ui.room.copyCode')}</Button>
  {/snippet}
</Dialog>

<style>
  .row {
    --qr-size: min(max(12rem, 170px), 38vh);
  }
  b {
    font-size: var(--text-xl);
    letter-spacing: var(--tracking-label);
  }
  input {
    color: var(--text-soft);
    text-overflow: ellipsis;
  }
</style>
