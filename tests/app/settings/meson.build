tests += {
  'settings-dialogs': {
    'sources': files('test-dialogs.c', '../movement/operate.c'),
    'deps': [app_dep],
    'display': true,
  },
}
