// In the oldest JavaScript, for browsers that cannot even read the page's own script.
window.addEventListener("load", function () {
  if (window.printgenIsRunning && window.DecompressionStream) return;

  // static/translation.js cannot run here, so this looks the text up by itself. catalogues.py leaves it unpacked.
  function translatable(text) {
    try {
      var wanted = '[data-catalogue="' + navigator.language + '"]';
      var source = document.querySelector(wanted) || document.querySelector(wanted.replace(/-\w+"/, '"'));
      var json = source.textContent;
      if (!json) {
        var request = new XMLHttpRequest();
        request.open("GET", source.getAttribute("data-src"), false);
        request.send();
        json = request.responseText;
      }
      return JSON.parse(json).messages[text][0];
      // eslint-disable-next-line no-unused-vars -- this JavaScript has no catch without a name
    } catch (error) {
      return text;
    }
  }

  var note = document.createElement("p");
  note.setAttribute("role", "alert");
  note.style.cssText = "margin: 0; padding: 1em; background: #fff3cd; color: #000; font: 1.2em sans-serif";
  note.textContent = translatable(
    "printgen could not start: this browser is too old, or the page did not load whole. " +
      "Reload it, or use a current Chrome, Edge, Firefox or Safari."
  );
  document.body.insertBefore(note, document.body.firstChild);
});
