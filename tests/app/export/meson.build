tests += {
  'export-dialog': {
    'sources': files('test-export-dialog.c'),
    'deps': [app_dep, operate_dep, poppler_dep],
    'display': true,
  },
}
