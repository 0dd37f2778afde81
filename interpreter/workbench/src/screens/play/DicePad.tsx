import { useState } from "preact/hooks";
import type { Roll } from "../../rpc/gameProtocol";
import type { OpenGame } from "./openGame";

/** A die with more faces than this has them in a list, and not as buttons. */
const MOST_BUTTONS = 30;

/** Takes the faces of real dice, one tap for each. */
export function DicePad({ roll, game }: { roll: Roll; game: OpenGame }) {
  const [faces, setFaces] = useState<Roll["faces"]>([]);
  const add = (face?: number | string) => {
    const all = face === undefined ? faces : [...faces, face];
    setFaces(all.length < roll.count ? all : []);
    if (all.length === roll.count) game.answer(all);
  };
  return (
    <>
      {roll.purpose && <p class="quiet">For: {roll.purpose}</p>}
      {roll.count > 1 && (
        <p role="status">
          Die {faces.length + 1} of {roll.count}.{" "}
          {faces.length > 0 && `So far: ${faces.join(", ")}`}
        </p>
      )}
      <div class="row dice-pad">
        {roll.faces.length <= MOST_BUTTONS ? (
          roll.faces.map((face) => (
            <button key={face} type="button" class="die" onClick={() => add(face)}>
              {face}
            </button>
          ))
        ) : (
          <select
            aria-label="What it shows"
            value=""
            onChange={(event) => add(roll.faces[event.currentTarget.selectedIndex - 1])}
          >
            <option value="">What does it show?</option>
            {roll.faces.map((face) => (
              <option key={face}>{face}</option>
            ))}
          </select>
        )}
      </div>
      <div class="row">
        <button type="button" class="button" onClick={() => game.answer(null)}>
          Roll it for me
        </button>
        {faces.length > 0 && (
          <button type="button" class="button" onClick={() => setFaces([])}>
            Start again
          </button>
        )}
      </div>
    </>
  );
}
