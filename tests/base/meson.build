tests += {'text': {'sources': files('test-text.c'), 'deps': [base_dep]}}
