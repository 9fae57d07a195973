// The line to the laptop: an event stream for its states, and a POST for each message.

const HEARTBEAT_MS = 2000;
const SILENCE_MS = 6000;
const RETRY_MS = 1000;
const PATIENCE_MS = 4000;
const ANOTHER_GAME = {
  screen: "closed",
  title: "That game has ended",
  advice: "The laptop has a new one. Press j there, and scan its code.",
};

const offline = document.getElementById("offline");

let onState = null;
let screen = "";
let stream = null;
let lastHeard = 0;
let retry = 0;
// Messages go one at a time, since two POSTs can overtake each other.
let outbox = [];
let posting = null;

export function listen(receive) {
  onState = receive;
  const wake = () => document.hidden || screen === "elsewhere" || connect();
  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  // A phone that was locked may have lost its stream without being told.
  document.addEventListener("visibilitychange", wake);
  setInterval(checkTheLine, HEARTBEAT_MS);
  connect();
}

export function connect() {
  hangUp();
  lastHeard = Date.now();
  stream = new EventSource("events");
  stream.onmessage = ({ data }) => {
    lastHeard = Date.now();
    offline.hidden = true;
    if (data !== "beat") show(JSON.parse(data));
  };
  stream.onerror = lose;
}

export function send(message) {
  outbox.push(message);
  if (!posting) post();
}

function show(state) {
  screen = state.screen;
  if (screen === "elsewhere") hangUp();
  onState(state);
}

// What has not gone is dropped. A tap that landed later could surprise whoever made it.
function hangUp() {
  clearTimeout(retry);
  stream?.close();
  posting?.abort();
  stream = posting = null;
  outbox = [];
}

function lose() {
  hangUp();
  offline.hidden = screen === "closed";
  // A hidden tab waits to be looked at, or it would take the seat from the one in use.
  retry = setTimeout(() => document.hidden || connect(), RETRY_MS);
  // A stream never says why it failed.
  fetch("connection.js").then(
    ({ status }) => {
      if (status !== 404 || stream?.readyState === EventSource.OPEN) return;
      offline.hidden = true;
      show(ANOTHER_GAME);
    },
    () => {},
  );
}

function checkTheLine() {
  if (!stream) return;
  if (Date.now() - lastHeard > SILENCE_MS) lose();
  else if (stream.readyState === EventSource.OPEN && !posting) send({ do: "beat" });
}

async function post() {
  const attempt = new AbortController();
  const patience = setTimeout(() => posting === attempt && lose(), PATIENCE_MS);
  posting = attempt;
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(outbox.shift()),
    signal: attempt.signal,
  };
  const response = await fetch("do", request).catch(() => null);
  clearTimeout(patience);
  if (posting !== attempt) return;
  posting = null;
  if (!response?.ok) lose();
  else if (outbox.length > 0) post();
}
