<!-- The one way to chat, phrases, emotes, pings and mutes. The panel itself outlasts the screens. -->
<script lang="ts">
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Caption from '#web/lib/ui/Caption.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';

  const { session }: { session: Session } = $props();
  const { talk } = $derived(session);
  const { unreadCount: count } = $derived(talk);
</script>

{#if session.canTalk}
  <Button
    size="square"
    captioned
    look={talk.aiming ? 'primary' : 'plain'}
    aria-label={count ? t('ui.talk.unread', { count }) : t('ui.talk.title')}
    aria-expanded={talk.open}
    aria-haspopup="dialog"
    data-talk
    onclick={() => (talk.open = !talk.open)}
  >
    <Icon name={talk.aiming ? 'ping' : 'talk'} />
    <Caption words={t('ui.talk.title')} />
    {#if count}<b data-count={count > 9 ? '9+' : count}></b>{/if}
  </Button>
{/if}

<style>
  b {
    position: absolute;
    top: -2px;
    right: -2px;
    padding: 0.15em 0.45em;
    border-radius: var(--radius-pill);
    background: var(--lamp);
    color: var(--ink);
    font-size: var(--text-s);
  }
  /* Drawn as a picture, since the button's name has the count in full. */
  b::after {
    content: attr(data-count);
  }
</style>
