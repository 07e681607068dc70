tests += {
  'movement-panel': {
    'sources': files('test-movement-panel.c', 'operate.c', '../../analysis/movement/scenery.c'),
    'deps': [app_dep],
    'display': true,
  },
}
