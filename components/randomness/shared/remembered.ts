/**
 * Keeps a pure function's latest `size` results, for the part of a model that most changes leave alone, or that
 * several figures ask for in turn. A result is shared, so it must not be changed.
 */
export function remembered<A extends (number | bigint | string)[], R>(
  compute: (...inputs: A) => R,
  size = 1,
): (...inputs: A) => R {
  // In order of last use.
  const results = new Map<string, R>();
  return (...inputs) => {
    const key = JSON.stringify(inputs.map(String));
    const result = results.get(key) ?? compute(...inputs);
    results.delete(key);
    results.set(key, result);
    if (results.size > size) results.delete([...results.keys()][0]);
    return result;
  };
}
