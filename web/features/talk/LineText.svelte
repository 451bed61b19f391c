<!-- A name and its words, each isolated so that neither can turn the other or the next line. -->
<script lang="ts">
  import { cleanLine } from '#protocol/typed-text.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import type { Line } from '#web/lib/state/talk.svelte.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { wordLine } from './line-words.ts';

  const { line, session }: { line: Line; session: Session } = $props();
  const isPing = $derived(line.t === 'm.ping');
</script>

<b style:color={line.seat === undefined ? undefined : `var(--seat-${line.seat + 1})`}>
  {#if isPing || line.seat === undefined}<Icon name={isPing ? 'ping' : 'watch'} />{/if}<bdi>
    {cleanLine(line.name)}
  </bdi>
</b>
<bdi class={{ soft: isPing }}>{wordLine(line, session)}</bdi>

<style>
  b > :global(.icon) {
    margin-right: 0.25em;
    vertical-align: -0.15em;
  }
</style>
