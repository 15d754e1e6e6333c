import { ViewPlugin, type EditorView } from '@codemirror/view';

/** Scrolls the cursor to a third of the way down the editor, with the lines around it in view. */
export function revealCursor(view: EditorView): void {
  const { scrollDOM } = view;
  // Not scrollIntoView, which on a phone would also scroll the page away from the lesson.
  view.requestMeasure({
    read: () => view.lineBlockAt(view.state.selection.main.head),
    write({ top, bottom }) {
      const height = scrollDOM.clientHeight;
      const hasRoomBelow = bottom + height / 4 < height;
      scrollDOM.scrollTop = hasRoomBelow ? 0 : top - height / 3;
    },
  });
}

/** The editor shrinks when a result arrives under it, which must not hide the student's line. */
export const cursorKeeper = ViewPlugin.define((view: EditorView) => {
  const { scrollDOM } = view;
  let height = scrollDOM.clientHeight;
  const observer = new ResizeObserver(() => {
    const reach = view.lineBlockAt(view.state.selection.main.head).bottom - scrollDOM.scrollTop;
    const wasInView = height === 0 || reach <= height;
    height = scrollDOM.clientHeight;
    // Someone who is typing is moved only if they must be. Someone who has just arrived needs the next lines too.
    const room = view.hasFocus ? view.defaultLineHeight : height / 2;
    if (wasInView && reach > height - room) revealCursor(view);
  });
  observer.observe(scrollDOM);
  return { destroy: () => observer.disconnect() };
});
