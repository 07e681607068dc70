tests += {'c-header': {'sources': files('test-c-header.c'), 'deps': [formats_support_dep], 'depends': [cli]}}
