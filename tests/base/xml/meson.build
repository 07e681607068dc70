tests += {'xml': {'sources': files('test-xml.c'), 'deps': [base_dep]}}
