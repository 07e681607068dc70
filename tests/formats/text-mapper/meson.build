tests += {'text-mapper': {'sources': files('test-text-mapper.c', '../foreign/imports.c'), 'deps': [formats_dep]}}
