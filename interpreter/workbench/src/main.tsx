import { loopbackPlatform } from "./platform/loopback";
import { startApp } from "./shell/App";

startApp(loopbackPlatform());
