app_sources += files(
  'form.c', 'look-page.c', 'numbering-page.c', 'reshape.c', 'settings-dialog.c', 'size-page.c',
  'size-picture.c',
)
