app_sources += files(
  'choose.c',
  'dialog.c',
  'layout-editor.c',
  'layout-preview.c',
  'notify.c',
  'panel.c',
  'pictures.c',
  'preferences.c',
  'progress-row.c',
  'progress.c',
  'task.c',
  'widgets.c',
)
