app_sources += files(
  'tool-info.c',
  'tool-panel.c',
  'tool-strip.c',
  'type-grid.c',
)
