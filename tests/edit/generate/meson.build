tests += {'generate': {'sources': files('test-generate.c'), 'deps': [edit_dep]}}
