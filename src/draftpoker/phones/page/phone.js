// One seat's screen. It draws the state that the laptop sends, and holds no rule of the game.
// Text only ever enters the page as text nodes, so a name cannot become markup.

import { connect, listen, send } from "./connection.js";

// Buttons that have just appeared wait, so that a second tap cannot land on one.
const NEW_MOVE_MS = 300;
const AFTER_A_TAP_MS = 600;
const NEW_DEAL_MS = 1200;
const CARD_RATIO = 1.4;
const WIDEST_CARD = 96;
const CARD_GAP = 5;
const WORTH_ANOTHER_LINE = 1.25;
// More cards than this would be too small to tap, and scroll instead.
const MOST_FITTED = 14;
const LONG_PROMPT = 100;
const SUITS = /[♠♥♦♣]/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+(?:[ '-][\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+)*/g;

const page = document.getElementById("page");
const announcer = document.getElementById("announcer");

let state = null;
// What only this phone knows: its selection, and which panel or question is open.
let choice = {};
let panel = null;
let question = null;
let isHidden = recalled("hidden") ?? false;
let waitUntil = 0;

// What outlasts a reload, as when a locked phone throws the page away. With cookies blocked,
// even reading the storage throws.

function recalled(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {}
}

// The state

function receive(next) {
  const before = state;
  state = next;
  if (next.decision?.id !== before?.decision?.id) {
    const kept = recalled("choice");
    choice = !before && next.decision && kept?.of === nameOf(next) ? kept.choice : {};
    if (next.decision) {
      waitFor(NEW_MOVE_MS);
      if (panel === "menu") panel = null;
      if (!before?.decision && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
    }
  }
  if (next.results && before?.screen === "table" && !before.results) waitFor(NEW_DEAL_MS);
  const hasMovedOn = before?.results && !next.results;
  if (next.screen !== before?.screen || hasMovedOn || (next.ending && !before?.ending))
    panel = null;
  if (
    question &&
    !next.commands?.some((each) => each.id === question.id && each.do === question.do)
  ) {
    question = null;
  }
  render();
}

function nameOf({ decision, hand }) {
  return JSON.stringify([decision, hand]);
}

function waitFor(milliseconds) {
  waitUntil = Math.max(waitUntil, Date.now() + milliseconds);
  setTimeout(render, milliseconds + 10);
}

// Elements

function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  made.append(...children.flat().filter(Boolean).map(asText));
  return made;
}

// iOS would draw a suit as an emoji, and a right-to-left name would turn its neighbours round.
function asText(child) {
  if (typeof child !== "string") return child;
  return child.replace(SUITS, "$&\ufe0e").replace(RIGHT_TO_LEFT, "\u2067$&\u2069");
}

function button(label, classes, onTap, spoken) {
  const made = element("button", classes, label);
  made.type = "button";
  if (spoken) made.setAttribute("aria-label", spoken);
  made.onclick = (event) => {
    event.currentTarget.action();
    render();
  };
  made.action = onTap;
  return made;
}

function waiting(made) {
  made.disabled = Date.now() < waitUntil;
  return made;
}

function pressed(made, isPressed) {
  made.setAttribute("aria-pressed", isPressed);
  return made;
}

function cardFace(card) {
  const note = card.note && element("small", "", card.note);
  return [element("b", "", card.rank), element("i", "", card.suit), note];
}

function cardClasses(card) {
  const ink = { "♥": "red", "♦": "red", "★": "purple" }[card.suit] ?? "";
  return `card ${card.rank ? ink : "back"} ${card.look ?? ""} ${card.note === "hole" ? "hole" : ""}`;
}

function cardPicture(card) {
  if (!card) return element("span", "card gap");
  const made = element("span", cardClasses(card), cardFace(card));
  made.setAttribute("role", "img");
  made.setAttribute("aria-label", cardName(card));
  return made;
}

function cardName(card) {
  return card.note ? `${card.spoken}, ${card.note}` : card.spoken;
}

function lineNodes(parts) {
  return parts.map((part) => {
    if (typeof part === "string") return part;
    return part.name ? element("b", `name c${part.colour}`, part.name) : cardPicture(part);
  });
}

function line(parts, classes = "") {
  return element("p", `line ${classes}`, lineNodes(parts));
}

function cardRow(cards, classes = "", columns = null) {
  const made = element("div", `cards ${classes}`, cards);
  if (columns) made.dataset.columns = columns;
  return made;
}

// Screens

function header(left, right, classes = "") {
  return element("header", classes, element("b", "", left), element("span", "", right));
}

function joinScreen() {
  const names = state.people.map((person) => {
    const label = [
      element("span", "", person.name),
      person.taken && element("small", "", "on a phone"),
    ];
    const join = () => send({ do: "join", id: String(person.id) });
    return button(
      label,
      `person c${person.colour} ${person.taken ? "taken" : ""}`,
      join,
      person.name,
    );
  });
  return [
    header("Draft Poker", state.game),
    element("h1", "", state.title),
    state.notice && element("p", "notice", state.notice),
    element("div", "people", names),
    element("p", "muted", "Anyone without a phone plays on the laptop."),
    element("p", "muted", "Not listed? Between hands, press t on the laptop and add a player."),
  ];
}

function askingScreen() {
  return [
    header(state.me.name, state.game, `mine c${state.me.colour}`),
    element("h1", "", "The laptop will ask"),
    element("p", "", "When it shows this number, press y there. It waits for any open cards."),
    element("p", "number", String(state.number)),
    button("Cancel", "", () => send({ do: "leave" })),
  ];
}

function gatheringScreen() {
  return [
    header(state.me.name, state.game, `mine c${state.me.colour}`),
    element("h1", "", "You are in"),
    line(state.prompt),
    sections(state.rules),
    button(`I am not ${state.me.name}`, "", () => send({ do: "leave" })),
  ];
}

function closedScreen() {
  return [
    header("Draft Poker", ""),
    element("h1", "", state.title),
    element("p", "", state.advice),
  ];
}

function elsewhereScreen() {
  return [
    header("Draft Poker", ""),
    element("h1", "", "The game is open in another tab"),
    button("Play here", "main", connect),
  ];
}

function tableScreen() {
  const { decision, me } = state;
  const isDealer = state.seats.some((seat) => seat.marker === "D" && seat.id === me.id);
  const top = element(
    "header",
    `mine c${me.colour}`,
    element("b", "", me.name),
    element("span", "", state.stack),
    isDealer && !state.results && element("span", "dealer", "D"),
    element("small", "game", state.game),
    state.pot !== "0" && element("span", "pot", `Pot ${state.pot}`),
  );
  const prompt = element(
    "div",
    JSON.stringify(state.prompt).length > LONG_PROMPT && decision?.ask ? "prompt long" : "prompt",
    decision && element("strong", "", "Your turn "),
    line(withoutOwnName(state.prompt)),
  );
  if (question) return [top, prompt, questionPanel(), tabs()];
  if (panel) return [top, prompt, openPanel(), tabs()];
  if (state.ending) return [top, ending(), controls(), tabs()];
  return [top, prompt, seats(), felt(), element("div", "own-side", hand(), controls()), tabs()];
}

function ending() {
  const lastHand = state.results.map((each) => line(["Last hand: ", ...each], "muted"));
  const { title, own } = state.ending;
  return element(
    "div",
    "panel",
    element("h1", "", title),
    element("h2", "", own),
    standings(),
    lastHand,
  );
}

function standings() {
  const rows = state.standings.map(({ id, place, name, colour, net }) =>
    element(
      "li",
      `c${colour} ${id === state.me.id ? "own" : ""}`,
      element("span", "", String(place)),
      element("b", "name", name),
      element("span", "", net),
    ),
  );
  return element("ol", "standings", rows);
}

function withoutOwnName(parts) {
  const [first, second, ...rest] = parts;
  const isAddressed = state.decision && first.name === state.me.name && second.startsWith(": ");
  return isAddressed ? [second.charAt(2).toUpperCase() + second.slice(3), ...rest] : parts;
}

// What a seat says besides its name, its stack and its status. Each has a line where there is room.
function linesOf(seat) {
  return [seat.played_by === "away" && "sitting out", seat.tag, seat.due].filter(Boolean);
}

function seats() {
  const at = state.seats.findIndex((seat) => seat.id === state.me.id);
  const others = [...state.seats.slice(at + 1), ...state.seats.slice(0, Math.max(at, 0))];
  const plates = others.map((seat) => {
    const isLit = seat.is_lit || (state.decision && seat.picks_later);
    const moods = `${isLit ? "awaited" : ""} ${seat.is_live ? "" : "folded"}`;
    return element(
      "li",
      `c${seat.colour} ${moods}`,
      element("b", "", seat.name),
      seat.marker && element("span", "dealer", seat.marker),
      element("span", "stack", seat.stack),
      element("span", "status", seat.status),
      linesOf(seat).map((text) => element("span", "remark", text)),
      seat.cards.length > 0 && element("span", "line upcards", seat.cards.map(cardPicture)),
    );
  });
  const mostInAColumn = state.decision?.ask ? 1 : 3; // A question needs the room.
  const size = others.length > 6 ? "crowd" : others.length > mostInAColumn ? "many" : "";
  const away = state.away && element("li", "away", state.away);
  return element("ul", `seats ${size}`, plates, away);
}

function felt() {
  const offer = state.decision?.cards;
  const hasResults = state.results?.length > 1;
  const ask = state.decision?.ask;
  const isAsked = ask || state.watched.length > 0;
  const rows = state.middle.filter((row) => !(offer && row.label === "Flop"));
  const notice = state.notice && element("p", "notice", state.notice);
  const detail = line(isHidden ? [] : state.detail, "detail");
  const isNoticeLast = ask || state.results; // So that it squeezes no option, and hides no result.
  // A pick has one line above it whatever happens, so that no card moves under a thumb.
  const parts = offer ? [notice || detail] : isNoticeLast ? [] : [notice, detail];
  parts.push(announcements());
  for (const result of state.results ?? []) parts.push(line(result));
  for (const row of rows) {
    const cards = row.cards.map(cardPicture);
    const isSmall = offer || isAsked || row !== rows[0] || (hasResults && !row.isRare);
    const label = element("span", row.isRare ? "label rare" : "label", row.label);
    if (row.columns) parts.push(cardRow(cards, "fitted", row.columns));
    else if (isSmall) parts.push(element("p", "line", label, " ", cards));
    else parts.push([label, cardRow(cards, "fitted")]);
  }
  if (offer && !isHidden) parts.push(cardRow(offer.map(offeredCard), "fitted"));
  if (ask && !isHidden) parts.push(askedParts(ask, true));
  if (state.round?.length > 0) parts.push(roundSoFar());
  for (const each of state.watched) parts.push([line(each.title), ...askedParts(each, false)]);
  if (state.story)
    parts.push(
      line(
        state.story.flatMap((each) => [...each, " "]),
        "story",
      ),
    );
  parts.push((state.answers ?? []).map((each) => line(each, "answered")));
  if (isNoticeLast) parts.push(notice);
  const isBare = !(offer || isAsked || rows.length > 0 || state.round?.length > 0);
  return element("div", `felt ${isBare ? "bare" : ""}`, parts.flat());
}

function roundSoFar() {
  return element(
    "div",
    "round",
    state.round.map((each) => line(each)),
  );
}

function announcements() {
  const secrets = isHidden ? [] : (state.news ?? []);
  return [
    state.wild && element("p", "wild", state.wild),
    ...[...secrets, ...state.said].map((each) => line(each, "said")),
  ];
}

// A designer's question. The laptop keeps the marks, and answers each tap with a new state.
function askedParts({ cards, columns, entries, hasList }, isOwn) {
  const tap = (verb, at) => () => {
    send({ do: verb, id: state.decision.id, at });
    waitFor(NEW_MOVE_MS);
  };
  const place = ({ card, mark, isMarked }) => {
    if (!isOwn || !mark) return cardPicture(card);
    const made = button(cardFace(card), cardClasses(card), tap("mark", mark), cardName(card));
    return pressed(made, isMarked);
  };
  const entry = ({ words, spoken, select, isSelected }) => {
    if (!isOwn) return line(words, "entry");
    const label = element("span", "line", lineNodes(words));
    return pressed(button(label, "entry", tap("select", select), spoken), isSelected);
  };
  const size = cards.length > MOST_FITTED && !columns ? "many" : "fitted";
  return [
    cards.length > 0 && cardRow(cards.map(place), `${size} asked`, columns),
    hasList && element("div", `entries ${isOwn ? "own" : ""}`, entries.map(entry)),
  ];
}

function offeredCard(option, at) {
  if (!option) return cardPicture(null);
  const select = () => {
    choice = choice.at === at ? {} : { at, option };
  };
  const made = button(cardFace(option.card), cardClasses(option.card), select, option.card.spoken);
  return pressed(made, choice.at === at);
}

function hand() {
  const shown = (choice.option ?? state.decision?.ask?.chosen)?.hand ?? state.hand;
  if (!shown) return element("div", "hand");
  const backs = shown.cards.map(() => ({ spoken: "face-down card" }));
  const name = isHidden ? "Hidden" : shown.name;
  const own = state.seats.find((seat) => seat.id === state.me.id);
  return element(
    "div",
    "hand",
    element(
      "p",
      "",
      element("span", "muted", `${shown.label} `),
      element("b", "", name),
      linesOf(own).map((text) => element("span", "remark", ` ${text}`)),
    ),
    cardRow((isHidden ? backs : shown.cards).map(cardPicture), state.round ? "fitted" : ""),
  );
}

function move(text) {
  send({ do: "move", id: state.decision.id, move: text });
  waitFor(AFTER_A_TAP_MS);
}

function controls() {
  const { decision } = state;
  if (!decision) return element("div", "controls", commandRows());
  if (!decision.cards && !decision.ask) return element("div", "controls", betRows(decision));
  if (isHidden) return element("div", "controls", button("Unhide my cards", "main", toggleHidden));
  if (decision.ask) return element("div", "controls", confirmButton(decision.ask));
  const others = decision.moves.map((each) => {
    const select = () => {
      choice = { option: { ...each, label: `Confirm: ${each.label.toLowerCase()}` } };
    };
    return pressed(button(each.label, "", select), choice.option?.move === each.move);
  });
  const { option } = choice;
  const confirm = button(
    option?.label ?? "Tap a card",
    "main",
    () => move(option.move),
    option?.spoken,
  );
  confirm.disabled = !option;
  return element("div", "controls", element("div", "row", others, confirm));
}

function confirmButton({ chosen, how }) {
  const label = element("span", "", chosen?.label ?? how);
  const made = waiting(button(label, "main answer", () => move(chosen.move), chosen?.spoken));
  made.disabled ||= !chosen;
  return made;
}

function betRows({ moves, wager }) {
  const rows = wager ? amountRows(wager) : [];
  const offered = wager ? [...moves, wagerMove(wager)] : moves;
  const buttons = offered.map((each) => {
    const isAsking = each.move && choice.confirming === each.move;
    const tap = () => {
      if (!each.confirm || isAsking) return move(each.move);
      choice.confirming = each.move;
      waitFor(NEW_MOVE_MS);
    };
    const label = isAsking ? `Confirm: ${each.label.toLowerCase()}` : each.label;
    const made = waiting(button(label, isAsking ? "danger" : each.move ? "" : "hint", tap));
    made.disabled ||= !each.move;
    return made;
  });
  return [...rows, element("div", "row", buttons)];
}

// The amount that was typed, read as the terminal reads one, or null if it is not a legal one.
function totalOf({ least, most }) {
  const text = (choice.typed || String(choice.total ?? least)).trim().replace(/\p{Nd}/gu, asDigit);
  const isWhole = /^\+?(\d+|\d{1,3}([,_]\d{3})+)$/.test(text);
  const total = Number(text.replace(/[,_]/g, ""));
  return isWhole && least <= total && total <= most ? total : null;
}

// Every script's digits come in runs of ten, from zero.
function asDigit(digit) {
  let zero = digit.codePointAt(0);
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return (digit.codePointAt(0) - zero) % 10;
}

function wagerMove(wager) {
  const total = totalOf(wager);
  if (total === null) {
    const [least, most] = [wager.least, wager.most].map((each) => each.toLocaleString("en"));
    return { label: `Type ${least} to ${most}` };
  }
  const isAllIn = total === wager.allIn;
  const label = `${wager.label} ${total.toLocaleString("en")}${isAllIn ? " all-in" : ""}`;
  return { label, move: `${wager.verb} ${total}`, confirm: isAllIn };
}

function amountRows(wager) {
  const total = totalOf(wager);
  const setTo = (amount) => () => {
    choice = { total: Math.min(Math.max(amount, wager.least), wager.most) };
  };
  const sizes = wager.sizes.map((size) => {
    return pressed(button(size.label, "", setTo(size.total)), size.total === total);
  });
  const field = element("input");
  Object.assign(field, { inputMode: "numeric", maxLength: 16, autocomplete: "off" });
  field.value = choice.typed ?? "";
  // The amount in force is only a placeholder, so that typing starts afresh.
  field.placeholder = (choice.total ?? wager.least).toLocaleString("en");
  field.setAttribute("aria-label", "Amount");
  field.setAttribute("aria-invalid", total === null);
  field.onfocus = () => {
    choice = { total: totalOf(state.decision.wager) ?? choice.total };
    render();
  };
  field.onkeydown = (event) => {
    if (event.key === "Enter") event.currentTarget.blur();
  };
  field.oninput = (event) => {
    choice = { total: choice.total, typed: event.currentTarget.value };
    render();
  };
  const less = button("−", "step", setTo(total - wager.step), "Less");
  const more = button("+", "step", setTo(total + wager.step), "Add more");
  return [element("div", "row small", sizes), element("div", "row small", less, field, more)];
}

function commandButton(command, classes) {
  const tap = () => {
    if (!command.question && command.games.length === 0) return run(command);
    question = command;
    waitFor(NEW_MOVE_MS);
  };
  return button(command.label, classes, tap);
}

function run(command, game) {
  send({ do: command.do, id: command.id, at: game && String(game.at) });
  question = panel = null;
  waitFor(AFTER_A_TAP_MS);
}

function commandRows() {
  return ["beside", "main"].map((place) => {
    const commands = state.commands.filter((command) => command.place === place);
    const buttons = commands.flatMap((command) => {
      const last = !command.question && command.games.find((game) => game.is_the_last);
      if (!last) return commandButton(command, place);
      const again = button("Same game", place, () => run(command, last));
      return [commandButton({ ...command, label: "Another game" }, ""), again];
    });
    return buttons.length > 0 && element("div", "row", buttons.map(waiting));
  });
}

function sections(list, more = []) {
  const parts = list.flatMap(({ title, lines }) => [
    element("h2", "", title),
    lines.map((each) => line(each)),
  ]);
  return element("div", "panel", parts.flat(), more);
}

function openPanel() {
  if (panel === "rules") return sections(state.rules);
  if (panel === "standings") return element("div", "panel", standings());
  if (panel === "memory") {
    const nothing = isHidden ? "Your cards are hidden." : "You are not in this hand.";
    const own = state.memory && !isHidden ? state.memory : [{ title: nothing, lines: [] }];
    return sections(own, state.grid ? draftGrid(state.grid) : []);
  }
  const others = state.commands.filter((command) => command.place !== "main");
  const buttons = others.map((command) => commandButton(command, ""));
  return element("div", "panel menu", buttons);
}

function draftGrid({ title, rows }) {
  const cell = ({ card, caption }) => element("li", "", cardPicture(card), line(caption));
  const parts = rows.flatMap((row) => [
    line(row.label),
    element("ol", "grid", row.cells.map(cell)),
  ]);
  return [element("h2", "", title), ...parts];
}

function questionPanel() {
  const cancel = () => {
    question = null;
  };
  const games = question.games.map((game) => {
    const label = [element("b", "", game.title), element("small", "", game.summary)];
    return waiting(button(label, "game", () => run(question, game)));
  });
  return element(
    "div",
    "panel menu",
    element("h2", "", question.question || "You deal. Which game?"),
    games.length > 0 ? games : waiting(button("Yes", "main", () => run(question))),
    button(games.length > 0 ? "Not yet" : "No", "", cancel),
  );
}

function toggleHidden() {
  isHidden = !isHidden;
  choice = {};
  remember("hidden", isHidden);
}

function tabs() {
  const names = { memory: "Memory", standings: "Standings", rules: "Rules", menu: "More" };
  const buttons = Object.entries(names).map(([name, label]) => {
    const toggle = () => {
      panel = panel === name ? null : name;
      question = null;
    };
    return pressed(button(panel === name ? "Back" : label, "", toggle), panel === name);
  });
  return element("nav", "", buttons, button(isHidden ? "Unhide" : "Hide", "", toggleHidden));
}

// Drawing

const SCREENS = {
  join: joinScreen,
  asking: askingScreen,
  gathering: gatheringScreen,
  closed: closedScreen,
  elsewhere: elsewhereScreen,
  table: tableScreen,
};

function render() {
  if (!state) return;
  const next = element("main", "", SCREENS[state.screen]());
  next.className = `${state.screen} ${layout()} ${state.decision ? "turn" : ""}`;
  if (state.decision) remember("choice", { of: nameOf(state), choice });
  // So that the browser's Back closes what is open, and does not leave the game.
  if ((panel || question) && !history.state) history.pushState("open", "");
  next.id = page.id;
  patch(page, next);
  for (const row of page.querySelectorAll(".cards:not(.fitted)")) row.removeAttribute("style");
  page.querySelectorAll(".fitted").forEach(fit);
  showIfMoreIsBelow();
  document.title = state.decision ? "Your turn · Draft Poker" : "Draft Poker";
  const news = [...page.querySelectorAll(".said, .prompt")];
  const words = news.map((each) => each.textContent).join(" ");
  if (announcer.textContent !== words) announcer.textContent = words;
}

function layout() {
  if (panel || question) return "reading";
  if (state.ending) return "ending";
  if (state.decision?.cards || state.decision?.ask) return "picking";
  return state.round ? "betting" : state.results ? "result" : "";
}

// Changes only what differs, so that another player's move breaks no tap, drag, scroll or focus.
function patch(old, next) {
  if (old.nodeName !== next.nodeName) return old.replaceWith(next);
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== next.data) old.data = next.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!next.hasAttribute(name) && name !== "style") old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  old.action = next.action;
  if (old.nodeName === "INPUT" && old.value !== next.value) old.value = next.value;
  const [before, after] = [[...old.childNodes], [...next.childNodes]];
  for (const [at, child] of after.entries()) {
    if (at < before.length) patch(before[at], child);
    else old.append(child);
  }
  for (const extra of before.slice(after.length)) extra.remove();
}

// Makes a row's cards as large as its room allows, in as many lines as that takes.
function fit(row) {
  const count = row.children.length;
  const columns = Number(row.dataset.columns);
  let best = { width: 0, across: count };
  for (let lines = 1; lines <= count; lines++) {
    const across = columns || Math.ceil(count / lines);
    if (across * lines < count) continue;
    const byHeight = (row.clientHeight - 8) / lines / CARD_RATIO;
    const width = Math.floor(Math.min(row.clientWidth / across, byHeight, WIDEST_CARD));
    if (width > best.width * WORTH_ANOTHER_LINE) best = { width, across };
  }
  row.style.setProperty("--fitted", `${best.width - CARD_GAP}px`);
  row.style.paddingInline = `${(row.clientWidth - best.width * best.across) / 2}px`;
}

// A phone has no scroll bar to say so.
function showIfMoreIsBelow() {
  const felt = page.querySelector(".felt");
  felt?.classList.toggle("more", felt.scrollHeight - felt.scrollTop - felt.clientHeight > 12);
}

addEventListener("scroll", showIfMoreIsBelow, true);
addEventListener("resize", render);
addEventListener("popstate", () => {
  panel = question = null;
  render();
});
listen(receive);
