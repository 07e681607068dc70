app_sources += files(
  'application.c',
  'import-options.c',
  'opening.c',
  'search-popover.c',
  'window-actions.c',
  'window-editor.c',
  'window-keys.c',
  'window-saving.c',
  'window.c',
)
ui_files += ['style.css', 'window.ui']
