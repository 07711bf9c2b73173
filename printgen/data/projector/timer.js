// The turn timer. A running one is saved as the moment when it ends, so it runs on through a reload.

const LENGTHS = [10, 15, 20, 30, 45, 60, 75, 90, 120, 150, 180, 240, 300, 600]; // seconds
const TICK = 200; // ms
const LAST_MOMENTS = 10000; // ms
let audio;

const timeLeft = ({ left, endsAt } = state.timer) => (endsAt ? Math.max(endsAt - Date.now(), 0) : left);

function clockFace(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function resetTimer(length = state.timer.length) {
  state.timer = { length, left: length, endsAt: null };
}

function pauseTimer() {
  Object.assign(state.timer, { left: timeLeft(), endsAt: null });
}

function startOrPause() {
  const { timer } = state;
  if (timer.endsAt) return pauseTimer();
  timer.left ||= timer.length;
  timer.endsAt = Date.now() + timer.left;
}

/** Browsers allow sound only after a tap or a key press. */
function wakeAudio() {
  if (window.AudioContext) (audio ??= new AudioContext()).resume();
}

function ring() {
  if (audio?.state !== "running") return;
  [880, 660, 880, 660, 880, 660].forEach((frequency, n) => {
    const start = audio.currentTime + 0.22 * n;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.5, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  });
}

function tick() {
  if (!state.timer.endsAt) return;
  if (!timeLeft()) {
    pauseTimer();
    save();
    ring();
  }
  renderTimer();
}

function renderTimer() {
  const { length, endsAt } = state.timer;
  const left = timeLeft();
  setText(byId("time"), clockFace(left));
  setText(byId("time-up"), left ? "" : show.lines.projector_time_up);
  setText(byId("start"), show.lines[endsAt ? "projector_pause" : "projector_start"]);
  byId("sand").style.width = `${(100 * left) / length}%`;
  byId("timer").classList.toggle("ending", left < LAST_MOMENTS);
  document.body.classList.toggle("time-up", !left);
}

function setUpTimer() {
  byId("length").append(...LENGTHS.map((seconds) => new Option(clockFace(seconds * 1000), seconds * 1000)));
  byId("length").onchange = action((event) => resetTimer(Number(event.target.value)));
  byId("start").onclick = action(startOrPause);
  byId("reset").onclick = action(() => resetTimer());
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, wakeAudio);
  setInterval(tick, TICK);
}
