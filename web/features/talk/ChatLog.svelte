<script lang="ts">
  import type { Pinged } from '#protocol/pings.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import LineText from './LineText.svelte';

  const { session }: { session: Session } = $props();
  const { talk } = $derived(session);

  function reveal(target: Pinged): void {
    talk.open = false;
    talk.reveal?.(target);
  }
</script>

<!-- The keyboard scrolls only what has the focus. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="well" tabindex="0" aria-label={t('ui.talk.tab.chat')}>
  {#if talk.lines.length === 0}<p class="soft">{t('ui.talk.empty')}</p>{/if}
  <ol>
    {#each talk.lines as line (line)}
      <li>
        {#if line.t === 'm.ping' && talk.reveal}
          <button onclick={() => reveal(line.target)}><LineText {line} {session} /></button>
        {:else}
          <LineText {line} {session} />
        {/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  /* Reversed, it starts at the newest line and stays there unless the reader has scrolled away. */
  section {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-height: 0;
    padding: 0.3rem 0.5rem;
    overflow-y: auto;
    outline-offset: -3px;
    overscroll-behavior: contain;
  }
  p {
    margin: auto;
    text-align: center;
  }
  /* Stacked marks stay within their own line. */
  li {
    padding: 0.15rem 0;
    overflow: clip;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  button {
    width: 100%;
    min-height: var(--touch);
    padding: 0.25rem 0.5rem;
    border-radius: var(--radius-m);
    outline-offset: -3px;
    background: var(--night-700);
    text-align: start;
  }
</style>
