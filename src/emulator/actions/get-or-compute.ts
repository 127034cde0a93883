/** The map's value for the key, computed on first use. */
export function getOrCompute<Key, Value>(map: Map<Key, Value>, key: Key, compute: () => Value): Value {
  const value = map.get(key) ?? compute();
  map.set(key, value);
  return value;
}
