import "../../styles/bestiary.css";
import { ArrowLeft, Plus, Search, Sparkles } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Empty, OriginBadge } from "../../components/controls";
import { Options } from "../../components/fields";
import { capital, heading } from "../../components/format";
import type { Member, Outline, Section } from "../../rpc/protocol";
import { go, href, route } from "../../state/router";
import { useWorkbench } from "../../state/workbench";
import { EntryView } from "./EntryView";
import { ImportLink, NewEntryDialog } from "./NewEntryDialog";
import { ReferenceView } from "./ReferenceView";

const MOST_LISTED = 300;

export function Bestiary({ outline }: { outline: Outline }) {
  const bench = useWorkbench();
  const [, sectionId, id] = route.value.path;
  const section = outline.sections.find((one) => one.id === sectionId) ?? outline.sections[0];
  // What a new entry is to be like, while its dialog is open.
  const [like, setLike] = useState<string | null>(null);
  const detail = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (id) detail.current?.focus();
  }, [id]);
  if (!section) {
    return (
      <Empty icon={Search} title="Nothing to show yet">
        <a class="button primary" href={href(["rules"])}>
          Go to the rules
        </a>
      </Empty>
    );
  }
  const member = section.members.find((one) => one.id === id);
  const isComing = !!id && !bench.isChecked.value;

  return (
    <div class={member ? "bestiary has-detail" : "bestiary"}>
      <Browser outline={outline} section={section} current={member} onNew={() => setLike("")} />
      <div class="detail" ref={detail} tabIndex={-1}>
        <a class="back" href={href(["bestiary", section.id])}>
          <ArrowLeft size={16} /> {heading(section.id)}
        </a>
        {member && section.kind ? (
          <EntryView key={id} id={member.id} section={section} onCopy={() => setLike(member.id)} />
        ) : member ? (
          <ReferenceView key={`${section.id}/${id}`} section={section.id} id={member.id} />
        ) : (
          !isComing && <Welcome section={section} onNew={() => setLike("")} />
        )}
      </div>
      {like !== null && (
        <NewEntryDialog section={section} like={like} onClose={() => setLike(null)} />
      )}
    </div>
  );
}

function Welcome({ section, onNew }: { section: Section; onNew(): void }) {
  if (section.id === "scenarios") {
    return (
      <Empty icon={Sparkles} title="Make your own scenario">
        <p>Pick the armies, paint the map and set the objectives.</p>
        <a class="button primary" href={href(["play", "edit"])}>
          <Plus size={17} /> Make a new scenario
        </a>
      </Empty>
    );
  }
  if (!section.noun) {
    return (
      <Empty icon={Search} title={heading(section.id)}>
        <p>Pick one from the list to see what it does and where it is written.</p>
      </Empty>
    );
  }
  return (
    <Empty icon={Sparkles} title={`Make your own ${section.noun}`}>
      <p>
        Start from one that is nearly right, and change what is different. Or pick one from the list
        and change that.
      </p>
      <button type="button" class="button primary" onClick={onNew}>
        <Plus size={17} /> Make a new {section.noun}
      </button>
      <ImportLink section={section.id} />
      <ol class="steps">
        <li>
          <b>Change it</b> Its card and its odds follow as you type.
        </li>
        <li>
          <b>Try it</b> Roll the dice, and see every rule that counted.
        </li>
        <li>
          <b>Print it</b> Cut out the card, and take it to the table.
        </li>
      </ol>
    </Empty>
  );
}

function Browser(props: { outline: Outline; section: Section; current?: Member; onNew(): void }) {
  const { outline, section } = props;
  const [search, setSearch] = useState("");
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const has = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  // Names that match come first, and within that the ruleset's own work.
  const order = (member: Member) => 2 * +!has(member.title) + +(member.origin === "parent");
  const groups = (words.length ? outline.sections : [section])
    .map((one) => ({
      id: one.id,
      members: one.members
        .filter((m) => has([m.id, m.title, m.text, ...m.tags].join(" ")))
        .sort((a, b) => order(a) - order(b)),
    }))
    .filter((group) => group.members.length);
  const choices = (isEntries: boolean) =>
    outline.sections
      .filter((one) => !!one.kind === isEntries)
      .map((one) => ({ id: one.id, title: `${heading(one.id)} (${one.members.length})` }));

  return (
    <section class="browser" aria-label="Contents">
      <h1 class="visually-hidden">Bestiary</h1>
      <div class="browser-tools">
        <div class="search">
          <Search size={16} />
          <input
            type="search"
            aria-label="Search everything"
            placeholder="Search everything"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </div>
        <div class="row nowrap">
          <select
            aria-label="Section"
            value={section.id}
            onChange={(event) => {
              setSearch("");
              go(href(["bestiary", event.currentTarget.value]));
            }}
          >
            <Options
              choices={[
                { title: "What is in the game", choices: choices(true) },
                { title: "How the game works", choices: choices(false) },
              ]}
            />
          </select>
          {section.noun && (
            <button
              type="button"
              class="button primary"
              aria-label={`New ${section.noun}`}
              onClick={props.onNew}
            >
              <Plus size={16} /> New
            </button>
          )}
          {section.id === "scenarios" && (
            <a class="button primary" aria-label="New scenario" href={href(["play", "edit"])}>
              <Plus size={16} /> New
            </a>
          )}
        </div>
      </div>
      <div class="browser-list">
        {groups.map(({ id, members }) => (
          <div key={id}>
            {words.length > 0 && <h2 class="eyebrow">{heading(id)}</h2>}
            <ul>
              {members.slice(0, MOST_LISTED).map((member) => (
                <li key={member.id}>
                  <a
                    href={href(["bestiary", id, member.id])}
                    aria-current={member === props.current ? "true" : undefined}
                  >
                    <b>
                      <bdi>{capital(member.title)}</bdi>
                      {outline.parents.length > 0 && <OriginBadge origin={member.origin} />}
                    </b>
                    {member.text && <span>{member.text}</span>}
                  </a>
                </li>
              ))}
            </ul>
            {members.length > MOST_LISTED && (
              <p class="help">And {members.length - MOST_LISTED} more. Search to find them.</p>
            )}
          </div>
        ))}
        {!groups.length && (
          <p class="help">
            {words.length ? `Nothing matches “${search}”.` : "There are none yet."}
          </p>
        )}
      </div>
    </section>
  );
}
