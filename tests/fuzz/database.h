/* A scratch PostgreSQL below fuzz_folder(), with the examples as the jobs "failed" and "slow". */
#pragma once
#include "app/session.h"

/* Sets the home in `settings`. The server is stopped when this process ends, however it does. */
void database_start(Settings *settings, Session *session);
