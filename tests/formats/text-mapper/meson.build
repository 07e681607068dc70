tests += {'text-mapper': {'sources': files('test-text-mapper.c'), 'deps': [formats_support_dep]}}
