foreach name : ['boards', 'ids', 'laws']
  tests += {'grid-' + name: {'sources': files('test-@0@.c'.format(name)), 'deps': [grid_dep]}}
endforeach
