app_sources += files(
  'generate-dialog.c',
  'new-map-dialog.c',
  'presets.c',
  'samples.c',
  'start-page.c',
)
