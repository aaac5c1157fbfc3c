// The page before a game: its story, its options, and the games left unfinished.

import { button, icon, link, make } from "./dom.js";
import { releaseUrl } from "./modules.js";
import { gameLink, playLink, resumeLink } from "./routes.js";
import { deleteSave, listSaves } from "./saves.js";
import { utcDate } from "./scores.js";

/** @import { GameModule, Listing, Save, StartOption, Visit } from "./types.js" */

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

/** @param {Save} save @param {StartOption[]} options */
function savedGame(save, options) {
  const changed = options.filter((option) => save.options[option.name] !== option.default);
  const labels = changed.flatMap(
    (option) => option.choices.find((it) => it.value === save.options[option.name])?.label ?? [],
  );
  const when = new Date(save.updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const remove = button("Delete", async () => {
    if (remove.classList.toggle("danger")) return remove.replaceChildren("Delete for good");
    await deleteSave(save.id);
    item.remove();
  });
  const { daily, challenge } = save.occasion ?? {};
  const occasion = daily ? [`Daily ${daily}`] : challenge ? ["Challenge"] : [];
  // Deleting today's daily would give a second first attempt.
  const deletable = daily !== utcDate(Date.now());
  const about = make(
    "p",
    {},
    [...occasion, save.heading, ...labels].join(" · "),
    make("span", { class: "small" }, when),
  );
  const item = make("li", {}, about, link("Continue", resumeLink(save)), deletable && remove);
  return item;
}

/** @param {Visit} visit @param {Listing} listing @param {GameModule} module */
export async function showSetup(visit, listing, module) {
  const { story, options } = module.describe();
  const saves = (await listSaves()).filter((save) => save.game === listing.id && save.steps > 0);
  const unfinished = saves.filter((save) => save.status === "playing");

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
    ...options.map((option) => optionField(option, saves[0])),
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
  const list = make("ul", {}, ...unfinished.map((save) => savedGame(save, options)));
  const saved =
    unfinished.length > 0 && make("section", { class: "saved" }, make("h2", {}, "Unfinished games"), list);
  const back = make("a", { class: "tool", href: "#/" }, icon("back"), "All games");
  visit.show(listing.title, make("main", { class: "setup" }, back, tale, form, saved));
  begin.focus({ preventScroll: true });
}
