import { useWorkbench, type Workbench } from "./workbench";

/** Makes a hook for state that lasts from screen to screen, but starts afresh with other rules. */
export function perWorkbench<T>(create: () => T): () => T {
  const values = new WeakMap<Workbench, T>();
  return function useValue() {
    const bench = useWorkbench();
    const value = values.get(bench) ?? create();
    values.set(bench, value);
    return value;
  };
}
