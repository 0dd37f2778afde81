import type { ComponentType } from "preact";
import { PageHeader, Segments } from "../../components/controls";
import type { Outline } from "../../rpc/protocol";
import { go, href, route } from "../../state/router";
import { Balance } from "./Balance";
import { BestPlay } from "./BestPlay";
import { Chances } from "./Chances";
import { Prices } from "./Prices";

interface Tab {
  id: string;
  title: string;
  about: string;
  view: ComponentType<{ outline: Outline }>;
  isOffered?(outline: Outline): boolean;
}

const TABS: [Tab, ...Tab[]] = [
  { id: "chances", title: "Chances", about: "Every way that the dice can fall.", view: Chances },
  {
    id: "balance",
    title: "Balance",
    about: "Everyone against everyone, to find who is too strong or too weak.",
    view: Balance,
    isOffered: (outline) => outline.contestants.length > 0,
  },
  {
    id: "best",
    title: "Best play",
    about: "What each side should choose, if it plays only to win.",
    view: BestPlay,
    isOffered: (outline) => outline.contestants.length > 0,
  },
  {
    id: "prices",
    title: "Prices",
    about: "What each should cost, so that armies of equal price are evenly matched.",
    view: Prices,
    isOffered: (outline) => outline.hasGame,
  },
];

export function OddsScreen({ outline }: { outline: Outline }) {
  const tabs = TABS.filter((one) => one.isOffered?.(outline) ?? true);
  const tab = tabs.find((one) => one.id === route.value.path[1]) ?? TABS[0];
  return (
    <div class="page">
      <PageHeader title="Odds" about={tab.about}>
        {tabs.length > 1 && (
          <Segments
            label="View"
            value={tab.id}
            choices={tabs}
            onPick={(id) => go(href(["odds", id]))}
          />
        )}
      </PageHeader>
      <tab.view outline={outline} />
    </div>
  );
}
