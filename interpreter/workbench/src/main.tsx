import { loopbackPlatform } from "./platform/loopback";
import { publication } from "./published/publication";
import { startPublished } from "./published/start";
import { startApp } from "./shell/App";

if (publication) startPublished(publication);
else startApp(loopbackPlatform());
