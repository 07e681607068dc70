tests += {'worldographer': {'sources': files('test-worldographer.c', '../foreign/imports.c'), 'deps': [formats_dep]}}
