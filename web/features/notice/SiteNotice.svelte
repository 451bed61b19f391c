<!-- The notice of the site's host. It is fetched once; after that the room sends any change. -->
<script lang="ts">
  import * as z from 'zod';
  import { DEFAULT_LIMITS, defineFormat } from '#protocol/format.ts';
  import { currentNotice, type SiteNotice } from '#protocol/site-notice.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { SharedRecord } from '#web/lib/storage/shared-record.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import CloseButton from '#web/lib/ui/CloseButton.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';

  const { session }: { session: Session | null } = $props();

  /** The `postedAt` of the last one that was dismissed. */
  const dismissed = new SharedRecord(
    defineFormat({ name: 'notice', schema: z.number(), limits: DEFAULT_LIMITS }),
    { initial: 0, minor: true },
  );
  /** Undefined until the server has said. */
  let notice = $state.raw<SiteNotice | null>();

  // The game needs no notice, so a failure is not shown. What a room has sent meanwhile is newer.
  fetch('/api/notice')
    .then(async (answer) => currentNotice.parse(await answer.json()))
    .then((fetched) => (notice = notice === undefined ? fetched.notice : notice))
    .catch(() => {});

  $effect(() => {
    if (session?.siteNotice !== undefined) notice = session.siteNotice;
  });

  const dismiss = (): void => void dismissed.apply((last) => notice?.postedAt ?? last);
</script>

{#if notice && notice.postedAt !== dismissed.value}
  <!-- A dialog would stop a player whose countdown runs. -->
  {#if session?.room?.inMatch}
    <aside class="panel" aria-label={t('ui.siteNotice')}>
      <p class="small-print">{t('ui.siteNotice')}</p>
      <p role="alert" dir="auto" data-site-notice>{notice.text}</p>
      <CloseButton onclick={dismiss} />
    </aside>
  {:else}
    <Dialog title={t('ui.siteNotice')} onclose={dismiss}>
      <p dir="auto" data-site-notice>{notice.text}</p>
    </Dialog>
  {/if}
{/if}

<style>
  aside {
    position: fixed;
    inset: max(9%, 56px) 0 auto;
    width: fit-content;
    max-width: min(40rem, 100% - 16px);
    margin: auto;
    padding: 0.5rem max(var(--touch), 2.4rem) 0.6rem 1rem;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>
