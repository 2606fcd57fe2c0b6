// The Learn tab: a lesson's steps, its mistakes and its code.

import type { AnswerView, GameView } from "../views";
import { lessonView } from "../learn/lesson";
import { mistakeView } from "../learn/mistake";
import { codeBlock } from "../ui/code";
import { button, card, el, press, segmented, withAttributes, type Child } from "../ui/dom";
import { TOPICS } from "./address";
import { Refusal } from "./engine";
import type { Host, Pane, Place } from "./host";
import { asSentence } from "./problem";

export interface Visit {
  host: Host;
  game: GameView;
  place: Place;
  answer: AnswerView;
  /** Aborts when the user moves on. */
  signal: AbortSignal;
}

const TITLES = { steps: "Step by step", mistakes: "Common mistakes", code: "The code" };

export async function learnPane(visit: Visit): Promise<Pane> {
  const { host, place } = visit;
  const topic = place.topic ?? "steps";
  const pane: Pane = await { steps, mistakes, code }[topic](visit).catch((error) => tooLong(visit, error));
  const topics = segmented("Topic", TOPICS.map((each) => [each, TITLES[each]]), (topic) => host.open({ topic }));
  topics.show(topic);
  topics.element.classList.add("topics");
  const bar = el("div", "card-head", topics.element, topic !== "mistakes" && formPicker(visit));
  return { ...pane, element: el("div", "stack", bar, pane.element) };
}

function formulationOf({ game, place }: Visit) {
  return game.formulations.find(([name]) => name === place.form)?.[0] ?? null;
}

function formPicker(visit: Visit): Child {
  const { formulations } = visit.game;
  if (formulations.length === 0) return null;
  const options = formulations.map(([name, meaning]): [string, string] => [name, `${meaning} (${name})`]);
  return menu("A cell holds", options, formulationOf(visit), (form) => visit.host.open({ form }));
}

function menu(label: string, options: [string, string][], chosen: string | null, choose: (value: string) => void) {
  const select = withAttributes(el("select"), { name: label });
  select.append(...options.map(([value, text]) => new Option(text, value, false, value === chosen)));
  select.onchange = () => choose(select.value);
  return el("label", "menu", el("span", "", label), select);
}

function linkTo(host: Host, label: string, place: Partial<Place>, className = ""): HTMLElement {
  return withAttributes(el("a", `button ${className}`, label), { href: host.link(place) });
}

async function steps(visit: Visit): Promise<Pane> {
  const { host, place, signal } = visit;
  const lesson = await host.ask({ ask: "lesson", game: place.game, row: place.row, formulation: formulationOf(visit) }, signal);
  return lessonView(lesson, (place.step ?? 1) - 1, (step) => host.note({ step: step + 1 }));
}

async function mistakes({ host, game, place, signal }: Visit): Promise<Pane> {
  const entry = game.mistakes.find(({ name }) => name === place.mistake?.split(":")[0]) ?? game.mistakes[0];
  const mistake = entry.forms.find(([name]) => name === place.mistake)?.[0] ?? entry.name;
  const view = await host.ask({ ask: "mistake", game: place.game, row: place.row, mistake }, signal);
  const choices = game.mistakes.map((each) => {
    const choice = button([el("b", "", each.title), el("small", "", each.summary)], () => host.open({ mistake: each.name }));
    press(choice, each === entry);
    return choice;
  });
  const list = withAttributes(el("div", "shelf", ...choices), { role: "group", "aria-label": "Mistakes" });
  const forms: [string, string][] = [[entry.name, "makes the usual version of this mistake"], ...entry.forms];
  const picker = entry.forms.length > 1 && menu("A solution that", forms, mistake, (mistake) => host.open({ mistake }));
  const offer = (row: string) => linkTo(host, `Show it on ${row}`, { row, mistake }, "primary");
  return { element: el("div", "sided", list, view && mistakeView(view, offer, picker)) };
}

async function code(visit: Visit): Promise<Pane> {
  const { host, place, answer, signal } = visit;
  const wanted = { language: place.language ?? null, stage: place.stage ?? null, formulation: formulationOf(visit), size: answer.size };
  const view = await host.ask({ ask: "code", game: place.game, wanted }, signal);
  const languages = segmented("Language", view.languages, (language) => host.open({ language }));
  languages.show(view.language);
  const stage = view.stages.find(({ chosen }) => chosen);
  const listing = card("listing", stage?.title ?? "A solution", languages.element);
  const flaw = stage?.mistake && linkTo(host, "See the weakness of this method", { topic: "mistakes", mistake: stage.mistake });
  const check = linkTo(host, "Write and check your own code", { tab: "check" });
  listing.append(codeBlock(view.code, "The solution"), el("div", "group", flaw, check));
  if (view.stages.length === 0) return { element: listing };
  const stages = view.stages.map(({ name, title, cost, work, chosen }, index) => {
    const words = [el("b", "", `${index + 1}. ${title}`), el("small", "", `${cost}. At n = ${answer.size}: ${work}.`)];
    const choice = button(words, () => host.open({ stage: name }));
    press(choice, chosen);
    return choice;
  });
  const list = withAttributes(el("div", "shelf", ...stages), { role: "group", "aria-label": "Stages" });
  return { element: el("div", "sided", list, listing) };
}

/** A row that is too long to draw still has its answer, and can be played. */
function tooLong({ host, game, answer }: Visit, error: unknown): Pane {
  if (!(error instanceof Refusal && error.problem.overLimit)) throw error;
  const element = card("too-long", "The answer");
  element.append(
    el("p", "verdict", answer.verdict),
    el("p", "", el("code", "", answer.input)),
    el("p", "quiet", `This input is too large to show step by step. ${asSentence(error.message)}`),
    el("div", "group", linkTo(host, "Play it", { tab: "play" }), linkTo(host, "See a short lesson", { row: game.example })),
  );
  return { element };
}
