<script lang="ts">
  import Screen from '#web/ui/Screen.svelte';
  import PageBar from '../PageBar.svelte';

  const { detail }: { detail: string } = $props();
</script>

<Screen name="lab" data-detail={detail}><PageBar page="lab" /></Screen>
