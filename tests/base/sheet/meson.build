tests += {'sheet': {'sources': files('test-sheet.c'), 'deps': [base_dep]}}
