import {
  BookOpen,
  ChartNoAxesColumn,
  Dices,
  FileCode,
  GitCompareArrows,
  type LucideIcon,
  Printer,
  Swords,
} from "lucide-preact";
import type { ComponentType } from "preact";
import type { Outline } from "../rpc/protocol";
import { Bestiary } from "../screens/bestiary/Bestiary";
import { Changes } from "../screens/changes/Changes";
import { OddsScreen } from "../screens/odds/OddsScreen";
import { Play } from "../screens/play/Play";
import { Print } from "../screens/print/Print";
import { Rules } from "../screens/rules/Rules";
import { TryIt } from "../screens/try/TryIt";

export interface Screen {
  /** The first part of its address. It reads the rest from `route`. */
  id: string;
  title: string;
  icon: LucideIcon;
  view: ComponentType<{ outline: Outline }>;
  isOffered?(outline: Outline): boolean;
}

/** In the order of the navigation. The first is the home screen. */
export const SCREENS: Screen[] = [
  { id: "bestiary", title: "Bestiary", icon: BookOpen, view: Bestiary },
  { id: "play", title: "Play", icon: Swords, view: Play, isOffered: (outline) => outline.hasGame },
  { id: "rules", title: "Rules", icon: FileCode, view: Rules },
  { id: "try", title: "Try it", icon: Dices, view: TryIt },
  { id: "odds", title: "Odds", icon: ChartNoAxesColumn, view: OddsScreen },
  {
    id: "changes",
    title: "Changes",
    icon: GitCompareArrows,
    view: Changes,
    isOffered: (outline) => outline.parents.length > 0,
  },
  { id: "print", title: "Print", icon: Printer, view: Print },
];
