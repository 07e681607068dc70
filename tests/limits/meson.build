foreach name : ['maps', 'pictures']
  tests += {'limits-' + name: {
    'sources': files('capped.c', 'test-@0@.c'.format(name)),
    'deps': [formats_dep],
    'depends': cli,
  }}
endforeach
