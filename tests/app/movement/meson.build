tests += {
  'movement-panel': {
    'sources': files('test-movement-panel.c'),
    'deps': [app_dep, operate_dep, scenery_dep],
    'display': true,
  },
}
