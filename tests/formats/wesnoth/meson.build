tests += {'wesnoth': {'sources': files('test-wesnoth.c', '../foreign/imports.c'), 'deps': [formats_dep]}}
