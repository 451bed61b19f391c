<script lang="ts">
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import StatusLine from '../StatusLine.svelte';

  const { session }: { session: Session } = $props();
</script>

<StatusLine
  icon="bot"
  words={t('ui.away.playing')}
  action={{ label: t('ui.away.takeOver'), onclick: () => session.act({ t: 'g.autoplay', on: false }) }}
/>
