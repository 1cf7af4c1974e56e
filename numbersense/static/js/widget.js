// The entry for notebooks.
import { View } from "./view.js";

export default {
  render({ model, el }) {
    const receive = (scene) => view.receive(scene);
    model.on("msg:custom", receive);
    const view = new View(el, (message) => model.send(message), model.get("_offline"));
    const gone = () => view.tell(view.offline);
    model.on("comm:close", gone);
    return () => {
      model.off("comm:close", gone);
      model.off("msg:custom", receive);
      view.close();
    };
  },
};
