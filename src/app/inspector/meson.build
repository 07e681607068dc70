app_sources += files(
  'contents.c',
  'inspector.c',
  'item-edit.c',
  'item-form.c',
  'note-form.c',
  'rose.c',
)
