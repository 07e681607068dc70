app_sources += files(
  'choose.c',
  'layout-editor.c',
  'layout-preview.c',
  'notify.c',
  'panel.c',
  'pictures.c',
  'progress.c',
  'task.c',
  'widgets.c',
)
