analysis_sources += files('cell-table.c', 'costs.c')
