edit_sources += files(
  'brush.c', 'carry.c', 'commands.c', 'edit.c', 'feature.c', 'fill.c', 'ink.c', 'items.c',
  'label.c', 'lasso.c', 'line.c', 'path.c', 'pick.c', 'select.c', 'side.c', 'stroke.c', 'wand.c',
)
