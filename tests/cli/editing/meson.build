tests += {'cli-editing': {'sources': files('test-editing.c'), 'deps': [formats_dep], 'depends': cli}}
