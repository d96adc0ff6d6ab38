#include "app/command.h"
#include "app/output/listing.h"
#include "app/output/terminal.h"
#include "app/session.h"
#include "storage/access/tokens.h"

static bool add(const Invocation *call, Error *err)
{
    Session session;
    Arena arena = {0};
    Buffer line = {0};
    const char *token = NULL;
    /* A token that could not be shown is not kept. */
    bool ok = session_open(&session, &call->settings, err) && db_begin(session.db, err);
    if (ok) {
        ok = token_add(session.db, session.tenant_id, &arena, &token, err);
        if (ok)
            buffer_format(&line, "%s\n", token);
        ok = db_end(session.db, ok && output_flush(&line, err), err);
    }
    buffer_free(&line);
    arena_free(&arena);
    session_close(&session);
    return ok;
}

const Command token_add_command = {
    .name = "token add",
    .summary = "Make a bearer token for the service, and print it once",
    .details = "Only its hash is stored. Once any token exists, the service asks for one, on "
               "loopback too.",
    .options = OPTIONS(OPTION_TENANT, DATABASE_OPTIONS),
    .run = add,
};

static bool list(const Invocation *call, Error *err)
{
    static const ListingField fields[] = {
        {"id", LISTING_NUMBER}, {"hint", LISTING_TEXT}, {"created_at", LISTING_TIME}};
    Session session;
    bool as_json = setting_is_on(&call->settings, OPTION_JSON);
    Rows *rows = session_open(&session, &call->settings, err)
        ? tokens_list(session.db, session.tenant_id, err)
        : NULL;
    bool ok = rows != NULL && listing_print(rows, fields, COUNT(fields), as_json, err);
    if (ok && !as_json && rows_count(rows) == 0)
        terminal_say("this tenant has no tokens; `trainwatch token add` makes one");
    rows_free(rows);
    session_close(&session);
    return ok;
}

const Command token_list_command = {
    .name = "token list",
    .summary = "List the tokens, each by its first characters",
    .options = OPTIONS(OPTION_JSON, OPTION_TENANT, DATABASE_OPTIONS),
    .run = list,
};

static bool remove_one(const Invocation *call, Error *err)
{
    int64_t id = 0;
    if (!slice_to_int(slice_of(call->arguments[0]), &id))
        return error_set(err, ERROR_USAGE, "an ID is a number; `trainwatch token list` shows them");
    Session session;
    bool any_left = true;
    bool ok = session_open(&session, &call->settings, err)
        && token_remove(session.db, session.tenant_id, id, err)
        && tokens_exist(session.db, &any_left, err);
    if (!any_left)
        terminal_say("that was the last token, so a service on loopback now asks for none");
    session_close(&session);
    return ok;
}

const Command token_remove_command = {
    .name = "token remove",
    .arguments = "ID",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "Revoke a token",
    .options = OPTIONS(OPTION_TENANT, DATABASE_OPTIONS),
    .run = remove_one,
};
