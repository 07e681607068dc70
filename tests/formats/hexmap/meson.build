tests += {'hexmap': {
  'sources': files('hexmap-text.c', 'test-damage.c', 'test-fixtures.c', 'test-hexmap.c'),
  'deps': [formats_dep],
}}
