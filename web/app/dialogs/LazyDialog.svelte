<!-- A dialog whose code loads only as it opens, so that the screen beneath does without it. -->
<script lang="ts" generics="Own extends { onclose: () => void }">
  import type { Component } from 'svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Waiting from '#web/lib/ui/Waiting.svelte';
  import LoadFailed from './LoadFailed.svelte';

  interface Props {
    title: string;
    load: () => Promise<{ default: Component<Own> }>;
    props: NoInfer<Own>;
  }

  const { title, load, props }: Props = $props();
</script>

{#await load()}
  <Dialog {title} onclose={props.onclose}><Waiting /></Dialog>
{:then loaded}
  <loaded.default {...props} />
{:catch}
  <LoadFailed />
{/await}
