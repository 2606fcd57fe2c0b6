// Starts the app.

import "../ui/base.css";
import { ignoreRepeatedClicks } from "../ui/clicks";
import { el, fill } from "../ui/dom";
import { themeButton } from "../ui/theme";
import { confine } from "./core";
import { ask } from "./engine";
import { Shell } from "./shell";

confine();
ignoreRepeatedClicks();
const theme = themeButton();
// This takes the core out of the body, so it comes before the body is emptied.
const catalogue = ask({ ask: "games" });
fill(document.body);
catalogue.then(
  (games) => new Shell(games, theme),
  (error) => fill(document.body, el("p", "notice bad", `The app needs WebAssembly, but could not start it. ${error}`)),
);
