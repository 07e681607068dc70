tests += {
  'cli-movement': {
    'sources': files('test-cli-movement.c'),
    'deps': [formats_dep, scenery_dep],
    'depends': [cli],
  },
}
