foreach name : ['window', 'random-events', 'access', 'recovery']
  tests += {'app-' + name: {
    'sources': files('driver.c', 'test-@0@.c'.format(name)),
    'deps': [app_dep],
    'depends': [app, cli],
    'display': true,
  }}
endforeach
