// The browser's half of the anywidget: it makes a page's line out of the widget's model.
import { mount } from "./main.js";
import { keepPlace } from "./place.js";

function render({ model, el }) {
  return mount(el, model.get("_settings"), {
    send: (content, buffers) => model.send(content, undefined, buffers),
    listen(receive, signal) {
      keepPlace(el, model.get("_settings").notebook, signal);
      model.on("msg:custom", receive);
      signal.addEventListener("abort", () => model.off("msg:custom", receive));
    },
  });
}

export default { render };
