tests += {
  'cli-movement': {
    'sources': files('test-cli-movement.c', '../../analysis/movement/scenery.c'),
    'deps': [formats_dep],
    'depends': [cli],
  },
}
