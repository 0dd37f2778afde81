/** Small things that the browser keeps between visits. It may refuse to. */
const PREFIX = "brickrules:";

export function recall<T>(key: string, otherwise: T): T {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Null forgets the key. Gives false if the browser refused. */
export function remember(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
