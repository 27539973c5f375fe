/**
 * Returns the value of `key` in `cache`, which is a Map or a WeakMap. Inserts the result of `create` if it is missing.
 * @template Key, Value
 * @param {{has(key: Key): boolean, get(key: Key): Value | undefined, set(key: Key, value: Value): unknown}} cache
 * @param {Key} key
 * @param {() => NoInfer<Value>} create
 */
export function getOrInsert(cache, key, create) {
  if (!cache.has(key)) cache.set(key, create());
  return /** @type {Value} */ (cache.get(key));
}
