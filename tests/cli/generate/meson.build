tests += {'cli-generate': {'sources': files('test-generate.c'), 'deps': [formats_dep], 'depends': cli}}
