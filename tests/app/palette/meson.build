tests += {
  'palette-dialog': {
    'sources': files('test-palette-dialog.c'),
    'deps': [app_dep, operate_dep],
    'display': true,
  },
}
