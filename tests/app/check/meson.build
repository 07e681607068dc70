tests += {
  'check-panel': {
    'sources': files('test-check-panel.c', '../movement/operate.c'),
    'deps': [app_dep],
    'display': true,
  },
}
