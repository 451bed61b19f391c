/** Local storage whose values together may have `room` characters. */
export class MemoryStorage extends Map<string, string> {
  room = Infinity;

  getItem(key: string): string | null {
    return this.get(key) ?? null;
  }

  setItem(key: string, value: string): void {
    const others = [...this].filter(([other]) => other !== key).map(([, text]) => text);
    if (others.join('').length + value.length > this.room)
      throw new DOMException('Full', 'QuotaExceededError');
    this.set(key, value);
  }

  removeItem(key: string): void {
    this.delete(key);
  }
}
