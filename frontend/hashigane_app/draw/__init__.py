"""Drawing with no window: shapes, themes, icons, boards, and the paper and terminal canvases."""
