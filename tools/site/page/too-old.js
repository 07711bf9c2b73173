// In the oldest JavaScript, for browsers that cannot even read the page's own script.
window.addEventListener("load", function () {
  if (window.printgenIsRunning) return;
  var note = document.createElement("p");
  note.setAttribute("role", "alert");
  note.style.cssText = "margin: 0; padding: 1em; background: #fff3cd; color: #000; font: 1.2em sans-serif";
  note.textContent =
    "printgen could not start: this browser is too old, or the page did not load whole. " +
    "Reload it, or use a current Chrome, Edge, Firefox or Safari.";
  document.body.insertBefore(note, document.body.firstChild);
});
