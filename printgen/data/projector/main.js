// Dress the page in the edition's look, and start it.

function render() {
  renderBoard();
  renderTimer();
  renderScore();
  byId("length").value = state.timer.length; // not on every tick, which would disturb an open list
}

function loadFonts() {
  for (const [use, files] of Object.entries(show.fonts)) {
    const faces = files.map((url, n) => new FontFace(`${use}${n}`, `url(${url})`));
    for (const face of faces) document.fonts.add(face);
    setVariable(`${use}-font`, faces.map((face) => face.family).join());
  }
}

function dress() {
  for (const [name, value] of Object.entries(show.style)) setVariable(name, value);
  for (const label of document.querySelectorAll("[data-say]")) setText(label, show.lines[label.dataset.say]);
  for (const control of document.querySelectorAll("[data-label]")) control.title = show.lines[control.dataset.label];
  for (const button of document.querySelectorAll("[aria-keyshortcuts]")) {
    button.title = `${button.title || button.textContent} (${button.getAttribute("aria-keyshortcuts")})`.trim();
  }
  byId("ribbon").src = show.images.ribbon;
  if (show.images.logo) Object.assign(byId("logo"), { src: show.images.logo, hidden: false });
  byId("full-screen").hidden = !document.fullscreenEnabled;
}

dress();
setUpBoard();
setUpTimer();
setUpScore();
setUpInput();
byId("full-screen").onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
// A second window on the same file, such as the laptop's beside the projector's, keeps in step.
addEventListener("storage", () => {
  load();
  render();
});
load();
render();
loadFonts();
document.fonts.addEventListener("loadingdone", fitMisses);
