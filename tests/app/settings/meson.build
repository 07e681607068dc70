tests += {
  'settings-dialogs': {
    'sources': files('test-dialogs.c'),
    'deps': [app_dep, operate_dep],
    'display': true,
  },
}
