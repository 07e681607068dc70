tests += {
  'desktop': {'sources': files('test-desktop.c'), 'deps': [base_dep, pixbuf_dep], 'depends': [cli, desktop_files]},
  'manuals': {'sources': files('test-manuals.c'), 'deps': [base_dep], 'depends': [cli, app, cli_manual]},
}
