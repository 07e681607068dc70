app_sources += files('check-panel.c', 'findings-view.c', 'rule-form.c', 'table-form.c')
