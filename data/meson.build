subdir('art')
subdir('samples')
subdir('desktop')
