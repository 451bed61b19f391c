<!-- It stands in for the main button of a player who has stepped away. -->
<script lang="ts">
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';

  const { session }: { session: Session } = $props();
</script>

<Button size="large" look="frost" onclick={() => session.act({ t: 'g.autoplay', on: false })}>
  {t('ui.away.takeOver')}
</Button>
