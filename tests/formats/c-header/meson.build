tests += {'c-header': {'sources': files('test-c-header.c'), 'deps': [exports_dep], 'depends': [cli]}}
