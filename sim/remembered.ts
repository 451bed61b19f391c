/** Works out a value once for each record. The record must never change, and nobody may change the value. */
export function remembered<Key extends object, Value extends object>(
  workOut: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (!value) known.set(key, (value = workOut(key)));
    return value;
  };
}
