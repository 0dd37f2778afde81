import { signal } from "@preact/signals";
import type { Procedure, Role } from "../rpc/protocol";
import { perWorkbench } from "./perWorkbench";

/** Who takes each role of an action, stat or contest. It is shared between screens. */
class CastChoices {
  private readonly byRole = signal<Record<string, string>>({});
  /** The entry last looked at, and its foe. They fill the first two roles that nobody has set. */
  private readonly defaults = signal<{ kinds: string[]; recipes: string[] }>({
    kinds: [],
    recipes: [],
  });

  set(role: string, text: string): void {
    this.byRole.value = { ...this.byRole.value, [role]: text };
  }

  /** Also clears every role that has been set. */
  setDefaults(kinds: string[], recipes: string[]): void {
    this.defaults.value = { kinds, recipes };
    this.byRole.value = {};
  }

  /** The text for each of the procedure's roles. */
  of({ roles }: Procedure): Record<string, string> {
    const { kinds, recipes } = this.defaults.value;
    const waiting = [...recipes];
    const usual = (role: Role) => {
      if (role.optional) return "";
      const fits = role.kinds.some((kind) => kinds.includes(kind));
      return (fits && waiting.shift()) || role.suggestion;
    };
    const pairs = roles.map((role) => [role.id, usual(role)] as const);
    return Object.fromEntries(pairs.map(([id, text]) => [id, this.byRole.value[id] ?? text]));
  }
}

export const useCast = perWorkbench(() => new CastChoices());
