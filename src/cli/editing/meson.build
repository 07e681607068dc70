cli_sources += files('editing.c', 'label.c', 'paint.c', 'renumber.c', 'resize.c')
command_names += ['paint', 'label', 'resize', 'renumber']
