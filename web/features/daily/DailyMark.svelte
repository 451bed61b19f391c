<!-- In the briefing, where another match offers a reroll. -->
<script lang="ts">
  import { t } from './wording.ts';

  const { counts }: { counts: boolean } = $props();
</script>

<b class={counts ? 'lamplit' : 'problem'}>{t(counts ? 'daily.mark.ranked' : 'daily.mark.unranked')}</b>
