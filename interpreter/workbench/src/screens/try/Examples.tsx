import "../../styles/examples.css";
import { BookmarkPlus, CircleCheck, CircleX, TriangleAlert } from "lucide-preact";
import { useState } from "preact/hooks";
import { Empty, Switch } from "../../components/controls";
import { capital } from "../../components/format";
import { Problems } from "../../components/Problems";
import { Result } from "../../components/Result";
import { Trace } from "../../components/Trace";
import type { ExampleResult, Outline } from "../../rpc/protocol";
import { href, placeHref } from "../../state/router";
import { useAnswer } from "../../state/useAnswer";

/** In the order that they are listed. */
const STATUSES = [
  { id: "failed", words: "failed", icon: CircleX },
  { id: "changed", words: "changed by your rules", icon: TriangleAlert },
  { id: "passed", words: "passed", icon: CircleCheck },
] as const;

export function Examples({ outline }: { outline: Outline }) {
  const [inherited, setInherited] = useState(false);
  const answer = useAnswer("examples", { inherited }, { job: true });
  return (
    <div class="panel">
      <Result answer={answer}>
        {(results) =>
          results.length ? (
            <List results={results} />
          ) : (
            <Empty icon={BookmarkPlus} title="No examples of your own yet">
              <p>Try an action, and save it. From then on you will know if a change breaks it.</p>
              <a class="button primary" href={href(["try"])}>
                Try an action
              </a>
            </Empty>
          )
        }
      </Result>
      {outline.parents.length > 0 && (
        <Switch
          label="Run the game's own examples too"
          checked={inherited}
          onChange={setInherited}
        />
      )}
    </div>
  );
}

function List({ results }: { results: ExampleResult[] }) {
  const groups = STATUSES.map((status) => ({
    status,
    members: results.filter((one) => one.status === status.id).sort((a, b) => +b.isOwn - +a.isOwn),
  })).filter((group) => group.members.length);
  return (
    <>
      <h2>{groups.map(({ status, members }) => `${members.length} ${status.words}`).join(", ")}</h2>
      <div class="examples">
        {groups.flatMap(({ status, members }) =>
          members.map((example) => <Example key={example.id} {...{ example, status }} />),
        )}
      </div>
    </>
  );
}

function Example(props: { example: ExampleResult; status: (typeof STATUSES)[number] }) {
  const { example, status } = props;
  const about = example.problems[0]?.message ?? example.text ?? "";
  const [isOpen, setOpen] = useState(false);
  const trace = useAnswer("example_trace", isOpen ? { id: example.id } : null);
  return (
    <details class={status.id} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <status.icon size={18} role="img" aria-label={status.words} />
        <span>
          <b>{capital(example.title)}</b>
          {about.toLowerCase() !== example.title && <span class="quiet">{capital(about)}</span>}
        </span>
      </summary>
      {isOpen && (
        <div class="stack">
          <Problems problems={example.problems} />
          <Result answer={trace}>{(lines) => <Trace lines={lines} />}</Result>
          <a href={placeHref(example.place)}>See it as text</a>
        </div>
      )}
    </details>
  );
}
