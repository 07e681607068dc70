#pragma once

/* Binds the program's gettext domain, in UTF-8. Call it after setlocale(). The catalogs are found
 * from where the program lies, so they work in a build folder and in a prefix that was moved. */
void hw_bind_translations(void);
