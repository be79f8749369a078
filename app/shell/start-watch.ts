/**
 * Says so if the app is slow to start or cannot, while the page shows nothing but its splash. That covers the app's first
 * scripts and its catalog, so it cannot be part of them: the build puts this function's text in the browser check. It
 * must import nothing, and keep to the syntax of ES5.
 */
export function watchStart(): void {
  var BUSY_AFTER_MS = 2000;
  var SLOW_AFTER_MS = 10000;
  var splash = document.querySelector('#root > .splash');
  var hasFailed = false;

  function add(parent: Element, tag: string, text: string): HTMLElement {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  /** The app removes the splash when it first renders. */
  function showMessage(title: string, text: string): void {
    if (!splash || !splash.isConnected) return;
    var message = document.createElement('main');
    message.className = 'splash';
    message.setAttribute('role', 'alert');
    add(message, 'h1', title);
    add(message, 'p', text);
    var button = add(message, 'button', 'Try again');
    button.className = 'button primary';
    button.addEventListener('click', function () {
      location.reload();
    });
    splash.replaceWith(message);
    splash = message;
  }

  // A sandboxed frame has no origin, so its own modules count as another origin's, and need a header of the host's.
  var cause =
    window.origin === 'null' && parent !== window
      ? "This frame's sandbox lacks the permission allow-same-origin. Add it, or have the host send the header Access-Control-Allow-Origin."
      : 'Some of the app did not load. Check the connection.';
  addEventListener(
    'error',
    function (event) {
      if (!(event.target instanceof HTMLScriptElement) || event.target.type !== 'module') return;
      hasFailed = true;
      showMessage('Coachwork could not start', cause);
    },
    true,
  );
  setTimeout(function () {
    if (splash && !hasFailed) add(splash, 'progress', '').setAttribute('aria-label', 'Loading');
  }, BUSY_AFTER_MS);
  setTimeout(function () {
    if (!hasFailed) showMessage('Coachwork is taking long to start', 'It is still waiting for the server.');
  }, SLOW_AFTER_MS);
}
