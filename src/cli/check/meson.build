cli_sources += files('check.c', 'picture.c', 'report.c', 'rule.c')
command_names += ['check', 'rule']
