#include "storage/migrate.h"
#include "app/command.h"
#include "app/output/terminal.h"
#include "app/session.h"

static bool run(const Invocation *call, Error *err)
{
    Session session;
    bool ok = session_open(&session, &call->settings, err) && db_distribute(session.db, err);
    session_close(&session);
    if (ok)
        terminal_say("the schema is up to date");
    return ok;
}

const Command migrate_command = {
    .name = "migrate",
    .summary = "Bring the database's schema up to date",
    .details = "Every command does this first. Run it alone to choose the moment of an upgrade.\n"
               "If the database has the extension citus, it shards the large tables by job.",
    .options = OPTIONS(DATABASE_OPTIONS),
    .run = run,
};
