tests += {'cli': {
  'sources': files('test-cli.c', 'test-process.c'),
  'deps': [model_dep, json_dep],
  'depends': [cli],
}}
