import "./styles/index.css";
import { render } from "preact";
import { App } from "./App";
import { awaitInstallOffer } from "./device/install";
import { watchNetwork } from "./device/reach";
import { keepReplies } from "./device/replies";
import { startRouter } from "./router";

// Stocking the device can wait until the first screen has had the network to itself.
const UPKEEP_AFTER_MS = 2000;

startRouter();
watchNetwork();
keepReplies();
awaitInstallOffer();
render(<App />, document.getElementById("app") as HTMLElement);
setTimeout(
  () =>
    import("./device/upkeep").then(
      ({ startUpkeep }) => startUpkeep(),
      () => {},
    ),
  UPKEEP_AFTER_MS,
);
