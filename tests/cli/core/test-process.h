#pragma once

void add_process_tests(void);
