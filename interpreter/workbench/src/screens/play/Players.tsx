import { sideColors } from "../../components/board/pieces";
import { Segments } from "../../components/controls";
import { capital } from "../../components/format";
import type { Seats } from "../../rpc/gameProtocol";
import { STRENGTHS, setStrength, strength } from "./strength";

const PLAYERS = [
  { id: "person", title: "A person" },
  { id: "computer", title: "The computer" },
];
const DICE = [
  { id: "computer", title: "The computer's" },
  { id: "real", title: "Real dice" },
];

/** Who plays each side, how well the computer does, and whose dice are rolled. */
export function Players(props: { sides: string[]; seats: Seats; onChange(seats: Seats): void }) {
  const { sides, seats, onChange } = props;
  const seat = (side: string, who: string) => {
    const isPerson = (one: string) =>
      one === side ? who === "person" : seats.people.includes(one);
    onChange({ ...seats, people: sides.filter(isPerson) });
  };
  return (
    <div class="players">
      {sides.map((side) => (
        <div key={side}>
          <SideName side={side} sides={sides} />
          <Segments
            label={`Who plays ${side}`}
            value={seats.people.includes(side) ? "person" : "computer"}
            choices={PLAYERS}
            onPick={(who) => seat(side, who)}
          />
        </div>
      ))}
      <div>
        <b>Dice</b>
        <Segments
          label="Dice"
          value={seats.realDice ? "real" : "computer"}
          choices={DICE}
          onPick={(id) => onChange({ ...seats, realDice: id === "real" })}
        />
      </div>
      {seats.people.length < sides.length && (
        <section>
          <b>How well the computer plays</b>
          <Segments
            label="The computer's strength"
            value={strength.value}
            choices={STRENGTHS}
            onPick={setStrength}
          />
          <p class="help">{STRENGTHS.find(({ id }) => id === strength.value)?.text}</p>
        </section>
      )}
    </div>
  );
}

export function SideName({ side, sides }: { side: string; sides: string[] }) {
  return (
    <b class="side-name" style={{ background: sideColors(sides)[sides.indexOf(side)] }}>
      {capital(side)}
    </b>
  );
}
