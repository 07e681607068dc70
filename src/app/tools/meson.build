app_sources += files(
  'new-region.c',
  'tool-info.c',
  'tool-panel.c',
  'tool-strip.c',
  'type-grid.c',
)
