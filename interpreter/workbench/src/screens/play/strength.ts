import { signal } from "@preact/signals";
import { recall, remember } from "../../state/memory";

export const STRENGTHS = [
  { id: "easy", title: "Easy", text: "It often picks a move at random." },
  { id: "fair", title: "Fair", text: "It takes the move that looks best, without looking ahead." },
  { id: "strong", title: "Strong", text: "It tries its best moves a round ahead." },
  { id: "strongest", title: "Strongest", text: "It looks harder, which is slow on a phone." },
];

const remembered = recall("strength", "");
export const strength = signal(STRENGTHS.find(({ id }) => id === remembered)?.id ?? "fair");

export function setStrength(id: string): void {
  strength.value = id;
  remember("strength", id);
}
