tests += {
  'export-dialog': {
    'sources': files('test-export-dialog.c', '../movement/operate.c', '../../formats/vector/poppler.c'),
    'deps': [app_dep],
    'display': true,
  },
}
