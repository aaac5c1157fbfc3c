// The page before a game: its story, its options, and the games left unfinished.

import { button, icon, link, make } from "./dom.js";
import { releaseUrl } from "./modules.js";
import { gameLink, playLink } from "./routes.js";
import { listSaves } from "./storage/saves.js";
import { unfinishedGames } from "./unfinished.js";

/** @import { GameModule, Listing, Save, StartOption, RouteContext } from "./types.js" */

/** @param {StartOption} option @param {Save | undefined} last The game played most recently. */
function optionField(option, last) {
  const wanted = last ? !option.once && last.options[option.name] : option.first;
  const chosen = option.choices.some((choice) => choice.value === wanted) ? wanted : option.default;
  const detail = make("p", { class: "small", id: `${option.name}-detail` });
  const choices = option.choices.map((choice) => {
    const onchange = () => detail.replaceChildren(choice.detail);
    const checked = choice.value === chosen;
    if (checked) onchange();
    const input = make("input", {
      type: "radio",
      name: option.name,
      value: `${choice.value}`,
      checked,
      onchange,
    });
    return make("label", {}, input, make("span", {}, choice.label));
  });
  const legend = make("legend", { class: "eyebrow" }, option.label);
  return make(
    "fieldset",
    { "aria-describedby": detail.id },
    legend,
    make("div", { class: "choices" }, ...choices),
    detail,
  );
}

/** @param {RouteContext} route @param {Listing} listing @param {GameModule} module */
export async function showSetup(route, listing, module) {
  const { story, options } = module.describe();
  const [saves, unfinished] = await Promise.all([
    // They only suggest the options, and the list says so if storage cannot be read.
    listSaves().catch(() => []),
    unfinishedGames(listing, options, route.signal),
  ]);
  const last = saves.find((save) => save.game === listing.id && save.steps > 0);

  const seed = make("input", {
    name: "seed",
    placeholder: "Random",
    autocomplete: "off",
    autocapitalize: "off",
  });
  const begin = make("button", { class: "button primary" }, "Begin");
  const form = make(
    "form",
    {},
    ...options.map((option) => optionField(option, last)),
    make("label", { class: "field" }, make("span", { class: "eyebrow" }, "Seed"), seed),
    begin,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    location.hash = playLink(listing.id, Object.fromEntries(new FormData(form)));
  });

  const watchDemo = () => {
    const lessons = options.filter(({ once }) => once).map(({ name }) => [name, ""]);
    location.hash = gameLink("demo", listing.id, Object.fromEntries([...new FormData(form), ...lessons]));
  };
  const asides = [button("Watch a demo", watchDemo), link("Records", `#/records/${listing.id}`)];
  form.append(make("div", { class: "pairs" }, ...asides));

  const tale = make(
    "section",
    { class: "tale" },
    make("img", { src: releaseUrl(`cards/${listing.id}.svg`), alt: "", width: 640, height: 400 }),
    make("h1", {}, listing.title),
    ...story.map((line) => make("p", {}, line)),
  );
  const back = make("a", { class: "tool", href: "#/" }, icon("back"), "All games");
  route.show(listing.title, make("main", { class: "setup" }, back, tale, form, unfinished));
  begin.focus({ preventScroll: true });
}
