tests += {
  'check-panel': {
    'sources': files('test-check-panel.c'),
    'deps': [app_dep, operate_dep],
    'display': true,
  },
}
