import { computed, effect, signal } from "@preact/signals";
import { recall, remember } from "../state/memory";

const system = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(system.matches);
const chosen = signal(recall<boolean | null>("dark", null));

system.addEventListener("change", () => {
  systemIsDark.value = system.matches;
});

export const isDark = computed(() => chosen.value ?? systemIsDark.value);

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});

/** Going back to the system's own theme follows it again from then on. */
export function toggleTheme(): void {
  chosen.value = isDark.value === systemIsDark.value ? !isDark.value : null;
  remember("dark", chosen.value);
}
