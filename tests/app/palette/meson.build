tests += {
  'palette-dialog': {
    'sources': files('test-palette-dialog.c', '../movement/operate.c'),
    'deps': [app_dep],
    'display': true,
  },
}
