<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Button from '#web/lib/ui/Button.svelte';
  import { NAME_LENGTH } from './formation.ts';

  interface Props extends HTMLInputAttributes {
    value: string;
    action: string;
    /** The name may be empty. */
    onname: (name: string) => void;
  }

  let { value = $bindable(), action, onname, ...attributes }: Props = $props();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onname(value.trim());
  }
</script>

<form class="row" {onsubmit}>
  <input
    class="well text-field"
    maxlength={NAME_LENGTH}
    dir="auto"
    autocomplete="off"
    enterkeyhint="done"
    {...attributes}
    bind:value
  />
  <Button type="submit" look="frost" disabled={attributes.disabled}>{action}</Button>
</form>

<style>
  input {
    flex: 1;
    width: 0;
    height: max(var(--touch), 2.5rem);
  }
</style>
